CREATE TABLE stations (
    id          bigserial PRIMARY KEY,
    evse_code   text NOT NULL UNIQUE,
    operator    text NOT NULL,
    kilowatts   integer NOT NULL,
    lat         double precision NOT NULL,
    lng         double precision NOT NULL
);

CREATE TABLE waiters (
    id          bigserial PRIMARY KEY,
    station_id  bigint NOT NULL REFERENCES stations (id),
    driver      text NOT NULL,
    plan        smallint NOT NULL CHECK (plan BETWEEN 0 AND 2),
    joined_at   timestamptz NOT NULL DEFAULT now(),
    UNIQUE (station_id, driver)
);

CREATE TABLE sessions (
    id          bigserial PRIMARY KEY,
    station_id  bigint NOT NULL REFERENCES stations (id),
    driver      text NOT NULL,
    watt_hours  integer NOT NULL
);

CREATE INDEX sessions_driver ON sessions (driver);
