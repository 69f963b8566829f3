import { doublePrecision, integer, pgTable, serial, text, timestamp, unique } from 'drizzle-orm/pg-core';

export const scooters = pgTable(
  'scooters',
  {
    id: serial('id').primaryKey(),
    city: text('city').notNull(),
    plate: text('plate').notNull(),
    imei: text('imei').notNull().unique(),
    battery: integer('battery').notNull(),
    heading: doublePrecision('heading').notNull(),
    lat: doublePrecision('lat').notNull(),
    lng: doublePrecision('lng').notNull(),
  },
  (table) => ({ cityPlate: unique().on(table.city, table.plate) }),
);

export const rides = pgTable('rides', {
  id: serial('id').primaryKey(),
  scooterId: integer('scooter_id').notNull().references(() => scooters.id),
  rider: text('rider').notNull(),
  fareCents: integer('fare_cents').notNull(),
  endedAt: timestamp('ended_at').notNull(),
});
