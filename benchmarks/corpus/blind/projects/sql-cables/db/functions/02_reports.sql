CREATE FUNCTION add_landing(p_name text, p_lat double precision, p_lon double precision) RETURNS void
LANGUAGE sql AS $$
    INSERT INTO landings (name, beach)
    VALUES (p_name, ST_Point(p_lat, p_lon, 4326)::geography);
$$;

CREATE FUNCTION report_vessel(p_mmsi text, p_lat double precision, p_lon double precision) RETURNS void
LANGUAGE sql AS $$
    INSERT INTO vessels (mmsi, last_fix)
    VALUES (p_mmsi, wgs_point(p_lon, p_lat))
    ON CONFLICT (mmsi) DO UPDATE SET last_fix = excluded.last_fix;
$$;

CREATE FUNCTION report_fault(p_cable integer, p_cents bigint, p_lat double precision, p_lon double precision) RETURNS void
LANGUAGE sql AS $$
    INSERT INTO faults (cable_id, repair_cents, spot)
    VALUES (p_cable, p_cents, wgs_point(p_lat, p_lon)::geography);
$$;

CREATE FUNCTION landing_label(p_landing integer) RETURNS TABLE (lat double precision, lon double precision)
LANGUAGE sql STABLE AS $$
    SELECT ST_Y(beach::geometry) AS lat, ST_X(beach::geometry) AS lon FROM landings WHERE id = p_landing;
$$;

CREATE FUNCTION capacity_by_code() RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_object_agg(code, terabits) FROM cables;
$$;

CREATE FUNCTION fault_costs(p_cable integer) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_object_agg(found_on, repair_cents) FROM faults WHERE cable_id = p_cable;
$$;
