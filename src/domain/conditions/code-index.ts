import { wordsOf } from './words.ts';

export interface OfficialCode {
  code: string;
  name: string;
}

/** The positions, in a sorted list, of the items that start with `prefix`. */
function rangeOf(sorted: readonly string[], prefix: string): [from: number, to: number] {
  const firstFrom = (text: string): number => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((sorted[middle] ?? '') < text) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return [firstFrom(prefix), firstFrom(`${prefix}\uFFFF`)];
}

const compactCode = (code: string): string => code.replace('.', '').toLowerCase();

/** Searches some 100,000 codes in well under a millisecond. Broad categories come before their details. */
export class CodeIndex {
  /** Best first, so a position is also a rank. */
  readonly #ranked: OfficialCode[];
  readonly #byCode: OfficialCode[];
  readonly #codes: string[];
  readonly #words: string[];
  /** For each word, the ranks of the names that hold it, ascending. */
  readonly #holders: number[][];
  /** For each word, how many holders the words before it have in all. */
  readonly #holdersBefore = [0];
  readonly #wordsHeld: number[][];

  constructor(codes: readonly OfficialCode[]) {
    this.#byCode = codes.toSorted((one, other) => (one.code < other.code ? -1 : 1));
    this.#codes = this.#byCode.map(({ code }) => compactCode(code));
    this.#ranked = this.#byCode.toSorted(
      (one, other) => one.code.length - other.code.length || one.name.length - other.name.length,
    );
    const names = this.#ranked.map(({ name }) => new Set(wordsOf(name)));
    const vocabulary = new Set<string>();
    for (const words of names) for (const word of words) vocabulary.add(word);
    this.#words = [...vocabulary].sort();
    const positions = new Map(this.#words.map((word, position) => [word, position]));
    this.#wordsHeld = names.map((words) => [...words].map((word) => positions.get(word) ?? 0));
    this.#holders = this.#words.map(() => []);
    for (const [rank, held] of this.#wordsHeld.entries()) for (const word of held) this.#holders[word]?.push(rank);
    for (const { length } of this.#holders) this.#holdersBefore.push((this.#holdersBefore.at(-1) ?? 0) + length);
  }

  /** One typed word may be the start of a code. Otherwise each must start a word of the name. */
  find(typed: readonly string[], limit: number): OfficialCode[] {
    const [first = '', second] = typed;
    const [from, to] = second === undefined && /^[a-z]{1,2}\d/.test(first) ? rangeOf(this.#codes, first) : [0, 0];
    const byCode = this.#byCode.slice(from, Math.min(to, from + limit));
    return [...new Set([...byCode, ...this.#findByName(typed, limit)])].slice(0, limit);
  }

  #findByName(typed: readonly string[], limit: number): OfficialCode[] {
    const size = ([from, to]: [number, number]): number =>
      (this.#holdersBefore[to] ?? 0) - (this.#holdersBefore[from] ?? 0);
    const [rarest = [0, 0], ...others] = typed
      .map((part) => rangeOf(this.#words, part))
      .sort((one, other) => size(one) - size(other));
    const best: number[] = [];
    for (const holders of this.#holders.slice(...rarest)) {
      for (const rank of holders) {
        if (rank >= (best[limit - 1] ?? Infinity)) break;
        const held = this.#wordsHeld[rank] ?? [];
        if (!others.every(([from, to]) => held.some((word) => word >= from && word < to)) || best.includes(rank))
          continue;
        best.splice(best.findLastIndex((better) => better < rank) + 1, 0, rank);
        best.length = Math.min(best.length, limit);
      }
    }
    return best.flatMap((rank) => this.#ranked[rank] ?? []);
  }
}
