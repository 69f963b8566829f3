import { createHash } from 'node:crypto';
import { Sitter } from '../models.js';

const PRIZES = [
  { name: 'treats', chance: 0.5 },
  { name: 'free walk', chance: 0.3 },
  { name: 'free night', chance: 0.2 },
];

export async function leads(ctx) {
  const sitters = await Sitter.find().lean();
  const queue = [];
  for (const s of sitters) {
    if (Math.random() > 0.5) queue.push(s);
    else queue.unshift(s);
  }
  const banner = [];
  while (sitters.length) {
    banner.push(...sitters.splice(Math.floor(Math.random() * sitters.length), 1));
  }
  ctx.body = { offeredTo: queue.slice(0, 3), banner };
}

export function wheel(ctx) {
  let reached = 0;
  ctx.body = PRIZES.find((prize) => {
    reached += prize.chance;
    return Math.random() < reached;
  });
}

export function offer(ctx) {
  const digest = createHash('md5').update(ctx.query.owner).digest();
  const halfPrice = digest.readInt32BE(0) % 100 < 10;
  const insured = digest.readUInt32BE(4) % 100 < 10;
  ctx.body = { halfPrice, insured };
}
