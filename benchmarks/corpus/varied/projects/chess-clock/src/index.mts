import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { Positions, insertRating, nextFlags } from './structures.mts';
import { boardFor, colourFor, openingFor, pairings, puzzleFor, zoneFor } from './rounds.mts';

const app = new Hono();
const positions = new Positions(5000);
const ratings: number[] = [];

app.get('/eval', (c) => c.json(positions.read(c.req.query('fen')!) ?? null));
app.put('/eval', async (c) => c.json(positions.write(c.req.query('fen')!, await c.req.json())));
app.post('/ratings', async (c) => c.json(insertRating(ratings, await c.req.json())));
app.post('/flags', async (c) => c.json(nextFlags(await c.req.json())));
app.post('/round', async (c) => c.json({ pairs: pairings(await c.req.json()), colour: colourFor(), opening: openingFor() }));
app.get('/players/:name', (c) => {
  const name = c.req.param('name');
  return c.json({ board: boardFor(name), puzzle: puzzleFor(name), zone: zoneFor(Number(c.req.query('lon'))) });
});

serve(app);
