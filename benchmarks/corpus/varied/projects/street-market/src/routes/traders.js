const router = require('express').Router();
const _ = require('lodash');
const query = require('../db');

router.get('/cuisines', async (req, res) => {
  const rows = await query('SELECT cuisine FROM traders ORDER BY licence_no');
  res.json(_.sortedUniq(rows.map((r) => r.cuisine)));
});

router.get('/active', async (req, res) => {
  const rows = await query('SELECT trader_id FROM takings ORDER BY trader_id');
  res.json(_.sortedUniq(rows.map((r) => r.trader_id)));
});

router.get('/turnover', async (req, res) => {
  const rows = await query('SELECT trader_id, pence FROM takings WHERE market_day BETWEEN $1 AND $2', [req.query.from, req.query.to]);
  const turnover = rows.reduce((acc, r) => ({ ...acc, [r.trader_id]: r.pence }), {});
  res.json({ turnover, total: _.sum(Object.values(turnover)) });
});

router.get('/turnover/:day', async (req, res) => {
  const rows = await query('SELECT trader_id, pence FROM takings WHERE market_day = $1', [req.params.day]);
  res.json(rows.reduce((acc, r) => ({ ...acc, [r.trader_id]: r.pence }), {}));
});

router.put('/:id/spot', async (req, res) => {
  const { latitude, longitude } = req.body;
  await query('UPDATE traders SET spot = ST_SetSRID(ST_MakePoint($1, $2), 4326) WHERE id = $3', [
    latitude,
    longitude,
    req.params.id,
  ]);
  res.sendStatus(204);
});

router.get('/:id/rivals', async (req, res) => {
  const metres = Number(req.query.metres || 150);
  const rows = await query(
    'SELECT b.id FROM traders a JOIN traders b ON a.id <> b.id AND ST_DWithin(a.spot, b.spot, $2) WHERE a.id = $1',
    [req.params.id, metres],
  );
  res.json(rows);
});

router.get('/near', async (req, res) => {
  const rows = await query(
    'SELECT id FROM traders WHERE ST_DWithin(spot::geography, ST_SetSRID(ST_MakePoint($2, $1), 4326)::geography, 400)',
    [req.query.lat, req.query.lng],
  );
  res.json(rows);
});

module.exports = router;
