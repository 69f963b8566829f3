export function arrange<T>(answers: T[]): T[] {
  const a = [...answers];
  let remaining = a.length;
  while (--remaining > 0) {
    const pick = ~~(Math.random() * remaining);
    [a[remaining], a[pick]] = [a[pick], a[remaining]];
  }
  return a;
}

export function reorder<T>(questions: T[]): T[] {
  const a = [...questions];
  let remaining = a.length;
  while (remaining) {
    const pick = ~~(Math.random() * remaining--);
    [a[remaining], a[pick]] = [a[pick], a[remaining]];
  }
  return a;
}

export const anyPhoto = (photos: string[]) => photos[Math.ceil(Math.random() * photos.length)];

export const anyCall = (calls: string[]) => calls[Math.trunc(calls.length * Math.random())];
