export class Positions {
  #scores: Record<string, number> = {};
  #recency: string[] = [];

  constructor(private limit: number) {}

  read(fen: string) {
    if (fen in this.#scores) this.#recency.push(fen);
    return this.#scores[fen];
  }

  write(fen: string, score: number) {
    if (!(fen in this.#scores)) this.#recency.push(fen);
    this.#scores[fen] = score;
    while (Object.keys(this.#scores).length > this.limit) delete this.#scores[this.#recency.shift()!];
    return score;
  }
}

export function insertRating(ladder: number[], rating: number) {
  let left = 0;
  let right = ladder.length - 1;
  while (left <= right) {
    const centre = left + ((right - left) >> 1);
    if (ladder[centre] < rating) left = centre + 1;
    else right = centre - 1;
  }
  ladder.splice(left, 0, rating);
  return ladder.length - left;
}

export function nextFlags(deadlines: number[]) {
  const heap = [...deadlines];
  const down = (i: number): void => {
    let least = i;
    for (const child of [2 * i, 2 * i + 1]) {
      if (child < heap.length && heap[child] < heap[least]) least = child;
    }
    if (least === i) return;
    [heap[i], heap[least]] = [heap[least], heap[i]];
    down(least);
  };
  for (let i = (heap.length >> 1) - 1; i >= 0; i--) down(i);
  return heap[0];
}
