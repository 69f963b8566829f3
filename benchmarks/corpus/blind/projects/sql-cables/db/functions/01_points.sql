CREATE FUNCTION wgs_point(a double precision, b double precision) RETURNS geometry
LANGUAGE sql IMMUTABLE AS $$
    SELECT ST_SetSRID(ST_MakePoint(a, b), 4326);
$$;
