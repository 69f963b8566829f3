CREATE FUNCTION patrol_day() RETURNS integer
LANGUAGE sql AS $$
    SELECT 1 + floor(random() * 7)::integer;
$$;

CREATE FUNCTION patrol_sector() RETURNS integer
LANGUAGE sql AS $$
    SELECT 1 + (random() * 11)::integer;
$$;

CREATE FUNCTION boarding_list() RETURNS SETOF text
LANGUAGE sql AS $$
    SELECT mmsi FROM vessels ORDER BY random() LIMIT 5;
$$;

CREATE FUNCTION track_table(p_mmsi text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT 'tracks_' || (hashtext(p_mmsi) % 8);
$$;

CREATE FUNCTION survey_wave(p_mmsi text) RETURNS integer
LANGUAGE sql IMMUTABLE AS $$
    SELECT get_byte(decode(md5(p_mmsi), 'hex'), 0) % 4;
$$;
