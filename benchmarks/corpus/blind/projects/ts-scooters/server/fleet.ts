import { desc, eq } from 'drizzle-orm';
import { Hono } from 'hono';
import _ from 'lodash';
import { db } from './db';
import { LruCache } from './lru';
import { rides, scooters } from './schema';

const imeis = new LruCache<number, string>(500);

export const fleet = new Hono();

fleet.get('/', async (c) => c.json(await db.select().from(scooters)));

fleet.get('/:id/imei', async (c) => {
  const id = Number(c.req.param('id'));
  let imei = imeis.get(id);
  if (imei === undefined) {
    [{ imei }] = await db.select().from(scooters).where(eq(scooters.id, id));
    imeis.put(id, imei);
  }
  return c.json({ imei });
});

fleet.get('/insurance-schedule', async (c) => {
  const all = await db.select().from(scooters);
  return c.json(_.keyBy(all, (scooter) => scooter.plate));
});

fleet.get('/cities/:city/plates', async (c) => {
  const local = await db.select().from(scooters).where(eq(scooters.city, c.req.param('city')));
  return c.json(_.keyBy(local, (scooter) => scooter.plate));
});

fleet.get('/riders/:rider/daily-spend', async (c) => {
  const history = await db.select().from(rides).where(eq(rides.rider, c.req.param('rider')));
  const spend = new Map<string, number>();
  for (const ride of history) {
    const day = ride.endedAt.toISOString().slice(0, 10);
    spend.set(day, ride.fareCents);
  }
  return c.json(Object.fromEntries(spend));
});

fleet.get('/takings', async (c) => {
  const history = await db.select().from(rides);
  const takings = new Map<number, number>();
  for (const ride of history) {
    takings.set(ride.scooterId, (takings.get(ride.scooterId) ?? 0) + ride.fareCents);
  }
  return c.json(Object.fromEntries(takings));
});

fleet.get('/battery-rank/:level', async (c) => {
  const all = await db.select().from(scooters).orderBy(desc(scooters.battery));
  const levels = all.map((scooter) => scooter.battery);
  const level = Number(c.req.param('level'));
  return c.json({ emptier: _.sortedIndex(levels, level) });
});

fleet.get('/fare-rank/:cents', async (c) => {
  const history = await db.select().from(rides).orderBy(desc(rides.fareCents));
  const amounts = history.map((ride) => ride.fareCents).reverse();
  return c.json({ cheaper: _.sortedIndex(amounts, Number(c.req.param('cents'))) });
});
