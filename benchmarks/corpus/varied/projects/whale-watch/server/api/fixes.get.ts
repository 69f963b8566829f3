import { bisector } from 'd3-array';
import { latLngToCell } from 'h3-js';
import { db, fixes } from '../db';

const byTime = bisector((f: { epoch: number }) => f.epoch);

export default defineEventHandler(async (event) => {
  const since = Number(getQuery(event).since ?? 0);
  const rows = await db.select().from(fixes).orderBy(fixes.tag, fixes.epoch);
  const recent = rows.slice(byTime.left(rows, since));
  const log = Object.fromEntries(recent.map(({ epoch, ...rest }) => [epoch, rest]));
  const cells = recent.map((f) => latLngToCell(f.lat, f.lon, 4));
  return { log, cells };
});
