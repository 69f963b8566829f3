CREATE EXTENSION IF NOT EXISTS postgis;
CREATE TABLE subscribers (
  id bigserial PRIMARY KEY,
  email text NOT NULL UNIQUE,
  home geography(Point, 4326) NOT NULL,
  radius_km numeric NOT NULL
);
CREATE TABLE quakes (
  id bigserial PRIMARY KEY,
  latitude double precision NOT NULL,
  longitude double precision NOT NULL
);
