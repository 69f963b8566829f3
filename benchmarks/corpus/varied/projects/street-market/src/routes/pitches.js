const router = require('express').Router();
const query = require('../db');
const { between, mix, deal } = require('../lib/luck');
const { feeFor } = require('../lib/fees');

router.post('/allocate', async (req, res) => {
  const traders = await query('SELECT id FROM traders');
  res.json(mix(traders).map((t, n) => ({ trader: t.id, pitch: n + 1 })));
});

router.post('/load-in', async (req, res) => {
  res.json(deal(await query('SELECT id FROM traders')));
});

router.post('/free-week', async (req, res) => {
  const traders = await query('SELECT id, licence_no FROM traders');
  res.json({ winner: traders[between(0, traders.length)] });
});

router.post('/inspection', async (req, res) => {
  const traders = await query('SELECT id, licence_no FROM traders');
  res.json({ visit: traders[between(0, traders.length - 1)] });
});

router.get('/fee', (req, res) => res.json({ fee: feeFor(Number(req.query.takings)) }));

router.get('/:licence/rent-tier', (req, res) => {
  const tiers = ['standard', 'weekly', 'seasonal'];
  let h = 0;
  for (const ch of req.params.licence) h = ((h << 5) - h + ch.charCodeAt(0)) | 0;
  res.json({ tier: tiers[h % tiers.length] });
});

module.exports = router;
