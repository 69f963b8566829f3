CREATE TABLE stations (
    id       BIGSERIAL PRIMARY KEY,
    network  TEXT NOT NULL,
    code     TEXT NOT NULL,
    serial   TEXT NOT NULL UNIQUE,
    faults   INTEGER NOT NULL DEFAULT 0,
    lat      DOUBLE PRECISION NOT NULL,
    lon      DOUBLE PRECISION NOT NULL,
    UNIQUE (network, code)
);

CREATE TABLE events (
    id         BIGSERIAL PRIMARY KEY,
    region     TEXT NOT NULL,
    intensity  INTEGER NOT NULL CHECK (intensity BETWEEN 1 AND 12),
    origin_ms  BIGINT NOT NULL,
    lat        DOUBLE PRECISION NOT NULL,
    lon        DOUBLE PRECISION NOT NULL CHECK (lon BETWEEN -180 AND 180)
);
