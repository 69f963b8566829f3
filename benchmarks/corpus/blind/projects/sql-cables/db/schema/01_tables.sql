CREATE EXTENSION IF NOT EXISTS postgis;

CREATE TABLE cables (
    id        serial PRIMARY KEY,
    code      text NOT NULL UNIQUE,
    terabits  numeric NOT NULL,
    route     geometry(MultiLineString, 4326) NOT NULL
);

CREATE TABLE landings (
    id     serial PRIMARY KEY,
    name   text NOT NULL,
    beach  geography(Point, 4326) NOT NULL
);

CREATE TABLE vessels (
    mmsi      text PRIMARY KEY,
    last_fix  geometry(Point, 4326) NOT NULL
);

CREATE TABLE faults (
    id            serial PRIMARY KEY,
    cable_id      integer NOT NULL REFERENCES cables,
    found_on      date NOT NULL DEFAULT current_date,
    repair_cents  bigint NOT NULL,
    spot          geography(Point, 4326) NOT NULL
);

CREATE INDEX ON cables USING gist (route);
CREATE INDEX ON vessels USING gist (last_fix);
CREATE INDEX ON faults (cable_id, found_on);
