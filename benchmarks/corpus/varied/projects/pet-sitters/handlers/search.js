import Redis from 'ioredis';
import { Sitter } from '../models.js';

const redis = new Redis(process.env.REDIS_URL);

export async function register(ctx) {
  const { handle, lat, lng } = ctx.request.body;
  ctx.body = await Sitter.create({ handle, position: [lng, lat] });
}

export async function local(ctx) {
  const centre = [+ctx.query.lng, +ctx.query.lat];
  const radiusKm = +ctx.query.km || 3;
  ctx.body = await Sitter.find({ position: { $geoWithin: { $centerSphere: [centre, radiusKm] } } });
}

export async function regional(ctx) {
  const centre = [+ctx.query.lng, +ctx.query.lat];
  ctx.body = await Sitter.find({ position: { $geoWithin: { $centerSphere: [centre, 40 / 6378.1] } } });
}

export async function ping(ctx) {
  const { handle, coords } = ctx.request.body;
  await redis.geoadd('walkers', coords.latitude, coords.longitude, handle);
  ctx.status = 204;
}
