import Fastify from 'fastify';
import postgres from 'postgres';
import { combine, describe, inZone, remembered } from './lib/scale.mjs';

const sql = postgres();
const app = Fastify();
const ascending = (a, b) => a - b;

app.post('/quakes/:id/notify', (req) => sql`select recipients(${req.params.id})`);
app.get('/quakes/:id/felt', (req) => remembered(req.params.id, () => sql`select felt_by(${req.params.id})`));
app.get('/quakes', (req) => sql`select * from quakes_in(${req.query.west}, ${req.query.east})`);
app.get('/aftershocks', (req) => sql`select * from aftershocks(${req.query.lat}, ${req.query.lon})`);
app.get('/digest', (req) => sql`select digest_hour(${req.query.email})`);
app.post('/drill', () => sql`select drill_month(), drill_weekday()`);
app.get('/scale', async (req) => describe(Number(req.query.magnitude)));
app.post('/floorplan/shelter', async (req) => inZone(req.body.point, req.body.room));
app.post('/timeline', async (req) => {
  return combine(req.body.sensor.toSorted(ascending), req.body.reported.toSorted(ascending));
});
app.post('/subscribers', async (req) => {
  const { email, lat, lon, radiusKm } = req.body;
  await sql`insert into subscribers (email, home, radius_km) values (${email}, ST_Point(${lat}, ${lon}, 4326), ${radiusKm})`;
  return { ok: true };
});

await app.listen({ port: 3000 });
