import pg from 'pg';
import { drizzle } from 'drizzle-orm/node-postgres';
import { doublePrecision, integer, pgTable, serial, text, unique } from 'drizzle-orm/pg-core';

export const fixes = pgTable(
  'fixes',
  {
    id: serial('id').primaryKey(),
    tag: text('tag').notNull(),
    epoch: integer('epoch').notNull(),
    lat: doublePrecision('lat').notNull(),
    lon: doublePrecision('lon').notNull(),
  },
  (t) => ({ once: unique().on(t.tag, t.epoch) }),
);

export const db = drizzle(new pg.Pool());
