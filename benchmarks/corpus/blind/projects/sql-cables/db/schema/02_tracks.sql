CREATE TABLE tracks_0 (mmsi text NOT NULL, seen_at timestamptz NOT NULL, fix geometry(Point, 4326) NOT NULL);

DO $$
BEGIN
    FOR n IN 1..7 LOOP
        EXECUTE format('CREATE TABLE tracks_%s (LIKE tracks_0)', n);
    END LOOP;
END;
$$;
