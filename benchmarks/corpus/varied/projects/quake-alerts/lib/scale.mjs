const FLOORS = [0, 4, 5, 6, 7, 8];
const WORDS = ['minor', 'light', 'moderate', 'strong', 'major', 'great'];

export function describe(magnitude) {
  let lo = 0;
  let hi = FLOORS.length - 1;
  while (lo < hi) {
    const mid = (lo + hi + 1) >> 1;
    if (FLOORS[mid] <= magnitude) lo = mid;
    else hi = mid - 1;
  }
  return WORDS[lo];
}

export function inZone([x, y], ring) {
  let inside = false;
  for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
    const [ax, ay] = ring[i];
    const [bx, by] = ring[j];
    if (ay > y !== by > y && x < ((bx - ax) * (y - ay)) / (by - ay) + ax) inside = !inside;
  }
  return inside;
}

const summaries = new Map();

export async function remembered(key, load) {
  const value = summaries.has(key) ? summaries.get(key) : await load();
  summaries.delete(key);
  summaries.set(key, value);
  if (summaries.size > 500) summaries.delete(summaries.keys().next().value);
  return value;
}

export function combine(left, right) {
  const out = [];
  let i = 0;
  let j = 0;
  while (i < left.length && j < right.length) {
    out.push(left[i] <= right[j] ? left[i++] : right[j++]);
  }
  return out.concat(left.slice(i));
}
