import { randomInt } from 'node:crypto';

const OPENINGS = ['Italian', 'Sicilian', 'French', 'Slav'];

function fnv(text: string) {
  let h = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) h = Math.imul(h ^ text.charCodeAt(i), 0x01000193);
  return h;
}

export const boardFor = (name: string) => (fnv(name) % 16) + 1;

export const puzzleFor = (name: string) => (fnv(name) >>> 0) % 64;

export const colourFor = () => (randomInt(0, 1) ? 'white' : 'black');

export const openingFor = () => OPENINGS[randomInt(OPENINGS.length)];

export function pairings(players: string[]) {
  return players
    .map((name) => ({ name, lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ name }) => name);
}

export function zoneFor(longitude: number) {
  const hubs = { auckland: 174.8, singapore: 103.8, london: -0.1, chicago: -87.6 };
  const gap = (hubLongitude: number) => Math.abs(hubLongitude - longitude);
  return Object.entries(hubs).reduce((a, b) => (gap(b[1]) < gap(a[1]) ? b : a))[0];
}
