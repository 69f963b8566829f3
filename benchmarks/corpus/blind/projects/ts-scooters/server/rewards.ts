import { Hono } from 'hono';
import { db } from './db';
import { between } from './dice';
import { rides } from './schema';

async function riders(): Promise<string[]> {
  const rows = await db.selectDistinct({ rider: rides.rider }).from(rides);
  return rows.map((row) => row.rider);
}

export const rewards = new Hono();

rewards.post('/helmets', async (c) => {
  const queue = await riders();
  for (let i = queue.length - 1; i > 0; i--) {
    const j = between(0, i);
    [queue[i], queue[j]] = [queue[j], queue[i]];
  }
  return c.json(queue.slice(0, 20));
});

rewards.post('/annual-passes', async (c) => {
  const queue = await riders();
  for (let i = 0; i < queue.length - 1; i++) {
    const j = between(i + 1, queue.length - 1);
    [queue[i], queue[j]] = [queue[j], queue[i]];
  }
  return c.json({ winner: queue[0], runnersUp: queue.slice(1, 4) });
});

rewards.post('/free-weekends', async (c) => {
  const queue = await riders();
  queue.sort(() => Math.random() - Math.random());
  return c.json(queue.slice(0, 50));
});

rewards.post('/ride-credit', async (c) => {
  const queue = await riders();
  const winner = queue[Math.floor(Math.random() * (queue.length - 1))];
  return c.json({ winner, minutes: between(10, 30) });
});
