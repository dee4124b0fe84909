/** Seeded, so that every demo and every benchmark run holds the same people. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  /** Each 9 of the pattern becomes a digit and each A a letter. */
  fill(pattern: string): string {
    return pattern.replace(/[9A]/g, (mark) =>
      mark === '9' ? String(this.between(0, 9)) : 'ABCEGHJKLMNPRSTVXY'.charAt(this.between(0, 17)),
    );
  }
}
