CREATE FUNCTION epicentre(q quakes) RETURNS geography LANGUAGE sql AS $$
  SELECT ST_SetSRID(ST_MakePoint(q.longitude, q.latitude), 4326)::geography
$$;

CREATE FUNCTION recipients(quake_id bigint) RETURNS SETOF text LANGUAGE sql AS $$
  SELECT s.email FROM subscribers s, quakes q
  WHERE q.id = quake_id AND ST_DWithin(s.home, epicentre(q), s.radius_km)
$$;

CREATE FUNCTION felt_by(quake_id bigint) RETURNS bigint LANGUAGE sql AS $$
  SELECT count(*) FROM subscribers s, quakes q
  WHERE q.id = quake_id AND ST_DWithin(s.home, epicentre(q), s.radius_km * 1000)
$$;

CREATE FUNCTION quakes_in(west float8, east float8) RETURNS SETOF quakes LANGUAGE sql AS $$
  SELECT * FROM quakes
  WHERE CASE WHEN west <= east THEN longitude BETWEEN west AND east
             ELSE longitude >= west OR longitude <= east END
$$;

CREATE FUNCTION aftershocks(lat float8, lon float8) RETURNS SETOF quakes LANGUAGE sql AS $$
  SELECT * FROM quakes
  WHERE latitude BETWEEN lat - 1 AND lat + 1
    AND longitude BETWEEN lon - 2 AND lon + 2
$$;

CREATE FUNCTION digest_hour(email text) RETURNS int LANGUAGE sql AS $$
  SELECT hashtext(email) % 24
$$;

CREATE FUNCTION drill_weekday() RETURNS int LANGUAGE sql AS $$
  SELECT (random() * 6 + 1)::int
$$;

CREATE FUNCTION drill_month() RETURNS int LANGUAGE sql AS $$
  SELECT floor(random() * 12)::int + 1
$$;
