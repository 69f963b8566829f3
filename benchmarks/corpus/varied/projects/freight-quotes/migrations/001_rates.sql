CREATE EXTENSION IF NOT EXISTS postgis;
CREATE TABLE ports (
  locode char(5) PRIMARY KEY,
  geom geometry(Point, 4326) NOT NULL
);
CREATE TABLE rates (
  id serial PRIMARY KEY,
  carrier text NOT NULL,
  lane text NOT NULL,
  price numeric(10, 2) NOT NULL,
  UNIQUE (carrier, lane)
);
