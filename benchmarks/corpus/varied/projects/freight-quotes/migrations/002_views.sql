CREATE VIEW port_pairs AS
SELECT a.locode AS origin, b.locode AS destination,
       ST_Distance(ST_Transform(a.geom, 3857), ST_Transform(b.geom, 3857)) / 1852 AS charged_nm
FROM ports a CROSS JOIN ports b;

CREATE VIEW feeder_pairs AS
SELECT a.locode AS origin, b.locode AS destination
FROM ports a JOIN ports b
  ON ST_DWithin(CAST(a.geom AS geography), CAST(b.geom AS geography), 400000);

CREATE VIEW port_list AS
SELECT locode, ST_X(geom) AS latitude, ST_Y(geom) AS longitude FROM ports;

CREATE VIEW port_pins AS
SELECT locode, ST_Y(geom) AS lat, ST_X(geom) AS lng FROM ports;

CREATE VIEW leg_labels AS
SELECT a.locode AS origin, b.locode AS destination,
       (ST_X(a.geom) + ST_X(b.geom)) / 2 AS mid_longitude
FROM ports a CROSS JOIN ports b;
