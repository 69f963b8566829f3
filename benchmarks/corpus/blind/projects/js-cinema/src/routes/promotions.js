import { createHash, randomInt } from 'node:crypto';
import { holders } from '../db.js';

const SNACKS = ['popcorn', 'nachos', 'sorbet', 'lemonade'];
const MEMBERSHIP_CENTS = [4900, 5400, 5900];
const SCRATCH_PRIZES = [
  { prize: 'nothing', weight: 70 },
  { prize: 'drink', weight: 25 },
  { prize: 'ticket', weight: 5 },
];

function mix(list) {
  const out = list.slice();
  let left = out.length;
  while (left) {
    const pick = Math.floor(Math.random() * left--);
    [out[left], out[pick]] = [out[pick], out[left]];
  }
  return out;
}

function jumble(list) {
  const out = list.slice();
  const size = out.length;
  for (let slot = size - 1; slot >= 0; slot--) {
    const pick = Math.floor(Math.random() * size);
    const held = out[slot];
    out[slot] = out[pick];
    out[pick] = held;
  }
  return out;
}

const digestOf = (text) => createHash('sha1').update(text).digest();

export default async function promotions(app) {
  app.post('/screenings/:id/premiere-invites', async (request) => {
    const emails = await holders(request.params.id);
    return emails.toSorted(() => (Math.random() < 0.5 ? -1 : 1)).slice(0, 10);
  });

  app.post('/screenings/:id/poster-winners', async (request) => mix(await holders(request.params.id)).slice(0, 3));

  app.post('/screenings/:id/balcony', async (request) => jumble(await holders(request.params.id)).slice(0, 12));

  app.post('/screenings/:id/season-pass', async (request) => {
    const emails = await holders(request.params.id);
    return { winner: emails[Math.ceil(Math.random() * emails.length)] };
  });

  app.post('/snack', async () => ({ snack: SNACKS[randomInt(SNACKS.length)] }));

  app.post('/scratch-card', async () => {
    let roll = Math.random() * SCRATCH_PRIZES.length;
    for (const { prize, weight } of SCRATCH_PRIZES) {
      roll -= weight;
      if (roll < 0) return { prize };
    }
    return { prize: 'nothing' };
  });

  app.get('/membership/:email', async (request) => {
    const word = digestOf(`membership:${request.params.email}`).readInt32BE(0);
    return { cents: MEMBERSHIP_CENTS[word % 3] };
  });

  app.get('/early-booking/:email', async (request) => {
    const word = digestOf(`early:${request.params.email}`).readUInt32BE(0);
    return { eligible: word % 100 < 15 };
  });
}
