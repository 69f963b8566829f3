CREATE EXTENSION IF NOT EXISTS postgis;
CREATE TABLE traders (
  id serial PRIMARY KEY,
  licence_no text NOT NULL UNIQUE,
  cuisine text NOT NULL,
  spot geometry(Point, 4326)
);
CREATE TABLE takings (
  id serial PRIMARY KEY,
  trader_id int NOT NULL REFERENCES traders (id),
  market_day date NOT NULL,
  pence int NOT NULL,
  UNIQUE (trader_id, market_day)
);
