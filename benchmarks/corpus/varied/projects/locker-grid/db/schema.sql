CREATE TABLE lockers (
  id bigserial PRIMARY KEY,
  code text NOT NULL UNIQUE,
  lat double precision NOT NULL,
  lon double precision NOT NULL
);
CREATE TABLE parcels (
  id bigserial PRIMARY KEY,
  locker_id bigint NOT NULL REFERENCES lockers (id),
  priority smallint NOT NULL CHECK (priority BETWEEN 1 AND 3),
  received_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON parcels (locker_id);
