import { bisector } from 'd3-array';
import { eq } from 'drizzle-orm';
import { db, fixes } from '../../db';

export default defineEventHandler(async (event) => {
  const since = Number(getQuery(event).since ?? 0);
  const rows = await db.select().from(fixes).where(eq(fixes.tag, getRouterParam(event, 'tag')!)).orderBy(fixes.epoch);
  return rows.slice(bisector((f: { epoch: number }) => f.epoch).left(rows, since));
});
