CREATE FUNCTION vessels_over_cable(p_cable integer, p_metres double precision DEFAULT 500) RETURNS SETOF vessels
LANGUAGE sql STABLE AS $$
    SELECT v.*
    FROM vessels v
    JOIN cables c ON ST_Distance(c.route, v.last_fix) < p_metres
    WHERE c.id = p_cable;
$$;

CREATE FUNCTION faults_near_landing(p_landing integer, p_metres double precision DEFAULT 20000) RETURNS SETOF faults
LANGUAGE sql STABLE AS $$
    SELECT f.*
    FROM faults f
    JOIN landings l ON ST_DWithin(l.beach, f.spot, p_metres)
    WHERE l.id = p_landing;
$$;

CREATE FUNCTION anchored_near_landing(p_landing integer) RETURNS SETOF vessels
LANGUAGE sql STABLE AS $$
    SELECT v.*
    FROM vessels v
    JOIN landings l ON ST_DWithin(l.beach, v.last_fix::geography, 1852)
    WHERE l.id = p_landing;
$$;

CREATE FUNCTION seabed_levy(p_cable integer) RETURNS numeric
LANGUAGE sql STABLE AS $$
    SELECT round((ST_Length(route) / 1000)::numeric * 310, 2) FROM cables WHERE id = p_cable;
$$;

CREATE FUNCTION spare_cable_km(p_cable integer) RETURNS double precision
LANGUAGE sql STABLE AS $$
    SELECT ST_Length(route::geography) / 1000 * 0.02 FROM cables WHERE id = p_cable;
$$;

CREATE FUNCTION landing_fence(p_landing integer) RETURNS text
LANGUAGE sql STABLE AS $$
    SELECT ST_AsGeoJSON(ST_Buffer(beach, 300)) FROM landings WHERE id = p_landing;
$$;

CREATE FUNCTION call_out_fee(p_mmsi text, p_fault integer) RETURNS numeric
LANGUAGE plpgsql STABLE AS $$
DECLARE
    ship geometry;
    site geometry;
BEGIN
    SELECT ST_Transform(last_fix, 3857) INTO ship FROM vessels WHERE mmsi = p_mmsi;
    SELECT ST_Transform(spot::geometry, 3857) INTO site FROM faults WHERE id = p_fault;
    RETURN round((ST_Distance(ship, site) / 1852)::numeric * 95, 2);
END;
$$;

CREATE FUNCTION vessels_in_view(west double precision, south double precision, east double precision, north double precision)
RETURNS SETOF vessels
LANGUAGE sql STABLE AS $$
    SELECT * FROM vessels
    WHERE ST_X(last_fix) BETWEEN west AND east
      AND ST_Y(last_fix) BETWEEN south AND north;
$$;

CREATE FUNCTION faults_in_band(west double precision, east double precision) RETURNS SETOF faults
LANGUAGE sql STABLE AS $$
    SELECT * FROM faults
    WHERE CASE WHEN west <= east THEN ST_X(spot::geometry) BETWEEN west AND east
               ELSE ST_X(spot::geometry) >= west OR ST_X(spot::geometry) <= east END;
$$;
