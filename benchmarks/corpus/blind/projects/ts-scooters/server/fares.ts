import * as turf from '@turf/turf';
import { Hono } from 'hono';
import { asTuple, type Position } from '../shared/position';

const PARKING_TOLERANCE_M = 25;
const RECOVERY_RANGE_M = 3000;
const MISPARKING_CENTS = 1000;
const UNLOCK_CENTS = [0, 50, 100];

function fnv(text: string): number {
  let h = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) h = Math.imul(h ^ text.charCodeAt(i), 0x01000193);
  return h;
}

export const fares = new Hono();

fares.post('/parking', async (c) => {
  const { left, bay } = await c.req.json<{ left: Position; bay: Position }>();
  const gap = turf.distance(asTuple(left), asTuple(bay));
  return c.json({ penaltyCents: gap > PARKING_TOLERANCE_M ? MISPARKING_CENTS : 0 });
});

fares.post('/recovery', async (c) => {
  const { left, depot } = await c.req.json<{ left: Position; depot: Position }>();
  const gap = turf.distance(asTuple(left), asTuple(depot), { units: 'meters' });
  return c.json({ feeCents: gap > RECOVERY_RANGE_M ? 2500 : 0 });
});

fares.post('/slow-zone', async (c) => {
  const { at, outline } = await c.req.json<{ at: Position; outline: Position[] }>();
  let enclosed = false;
  for (let i = 0; i < outline.length; i++) {
    const a = outline[i];
    const b = outline[(i + 1) % outline.length];
    if (a.lat > at.lat === b.lat > at.lat) continue;
    if (at.lng < a.lng + ((at.lat - a.lat) * (b.lng - a.lng)) / (b.lat - a.lat)) enclosed = !enclosed;
  }
  return c.json({ maxKph: enclosed ? 10 : 25 });
});

fares.post('/contraflow', async (c) => {
  const { heading, laneBearing } = await c.req.json<{ heading: number; laneBearing: number }>();
  const oncoming = Math.abs(heading - laneBearing) > 120;
  return c.json({ penaltyCents: oncoming ? 500 : 0 });
});

fares.post('/swerve', async (c) => {
  const { heading, lastHeading } = await c.req.json<{ heading: number; lastHeading: number }>();
  return c.json({ sharp: Math.abs(((heading - lastHeading + 540) % 360) - 180) > 70 });
});

fares.get('/unlock/:rider', (c) => {
  const cohort = fnv(c.req.param('rider')) % 3;
  return c.json({ cents: UNLOCK_CENTS[cohort] });
});

fares.get('/day-cap/:rider', (c) => {
  const cohort = (fnv(c.req.param('rider')) >>> 0) % 10;
  return c.json({ capped: cohort === 0 });
});
