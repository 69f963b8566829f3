const express = require('express');
const { Pool } = require('pg');

const pool = new Pool();
const app = express();
app.use(express.json());

const call = (sql, args) => async (req, res, next) => {
  try {
    res.json((await pool.query(sql, args({ ...req.query, ...req.params, ...req.body }))).rows);
  } catch (error) {
    next(error);
  }
};

app.get('/cables/:id/intruders', call('SELECT * FROM vessels_over_cable($1)', (p) => [p.id]));
app.get('/cables/:id/levy', call('SELECT seabed_levy($1)', (p) => [p.id]));
app.get('/cables/:id/spares', call('SELECT spare_cable_km($1)', (p) => [p.id]));
app.get('/cables/:id/faults', call('SELECT fault_costs($1)', (p) => [p.id]));
app.get('/cables/capacity', call('SELECT capacity_by_code()', () => []));
app.get('/landings/:id/anchored', call('SELECT * FROM anchored_near_landing($1)', (p) => [p.id]));
app.get('/landings/:id/faults', call('SELECT * FROM faults_near_landing($1)', (p) => [p.id]));
app.get('/landings/:id/label', call('SELECT * FROM landing_label($1)', (p) => [p.id]));
app.get('/landings/:id/fence', call('SELECT landing_fence($1)', (p) => [p.id]));
app.post('/landings', call('SELECT add_landing($1, $2, $3)', (p) => [p.name, p.lat, p.lon]));
app.post('/vessels/:mmsi', call('SELECT report_vessel($1, $2, $3)', (p) => [p.mmsi, p.lat, p.lon]));
app.post('/faults', call('SELECT report_fault($1, $2, $3, $4)', (p) => [p.cable, p.cents, p.lat, p.lon]));
app.get('/vessels', call('SELECT * FROM vessels_in_view($1, $2, $3, $4)', (p) => [p.west, p.south, p.east, p.north]));
app.get('/faults', call('SELECT * FROM faults_in_band($1, $2)', (p) => [p.west, p.east]));
app.get('/vessels/:mmsi/call-out', call('SELECT call_out_fee($1, $2)', (p) => [p.mmsi, p.fault]));
app.get('/vessels/:mmsi/archive', call('SELECT track_table($1)', (p) => [p.mmsi]));
app.get('/vessels/:mmsi/survey', call('SELECT survey_wave($1)', (p) => [p.mmsi]));
app.post('/patrols/sector', call('SELECT patrol_sector()', () => []));
app.post('/patrols/day', call('SELECT patrol_day()', () => []));
app.post('/patrols/boardings', call('SELECT * FROM boarding_list()', () => []));

app.listen(process.env.PORT || 5000);
