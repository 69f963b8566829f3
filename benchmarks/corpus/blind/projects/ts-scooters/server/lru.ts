export class LruCache<K, V> {
  private readonly items = new Map<K, V>();

  constructor(private readonly limit: number) {}

  get(key: K): V | undefined {
    return this.items.get(key);
  }

  put(key: K, value: V): void {
    this.items.set(key, value);
    if (this.items.size > this.limit) {
      const [leastRecent] = this.items.keys();
      this.items.delete(leastRecent);
    }
  }
}
