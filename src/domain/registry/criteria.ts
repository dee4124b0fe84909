import { readHeading, sideIntroducedBy, type Side } from './criteria-headings.ts';
import { unescapeMarkdown } from './markdown.ts';

const MARKER = /^(?:[*+•·▪-]|\(?\d{1,3}[.)])\s+/;
/** A heading that its author ran on from the criterion before it. The words before it are counted last, as that is slow. */
const RUN_ON_HEADING =
  /(?<=[a-z]{2}[.;)]?)(?= +(?:(?:Ex|In)clusion Criteria|(?:EX|IN)CLUSION CRITERIA):)(?<=\S \S+ \S+ \S+) +/g;
/** Ten times what the registry itself allows. */
export const MAX_CRITERIA_LENGTH = 200_000;
const MAX_LABEL_LENGTH = 45;
const MAX_FOLDED_LENGTH = 400;
const MAX_DEPTH = 8;

interface Item {
  text: string;
  indent: number;
  children: Item[];
}

function folded({ text, children }: Item): string {
  if (children.length === 0) return text;
  const parts = children.map((child) => folded(child).replace(/[;,]$/, ''));
  const list = parts.reduce(
    (joined, part, at) => `${joined}${/\.$|\b(or|and)$/i.test(parts[at - 1] ?? '') ? ' ' : '; '}${part}`,
  );
  return /[:.]$/.test(text) ? `${text} ${list}` : `${text}: ${list}`;
}

/** A short sub-list reads best inside its criterion. A long one follows it, marked with dashes. */
function flatten(item: Item, depth = 0): string[] {
  const mark = '– '.repeat(depth);
  const whole = folded(item);
  if (whole.length <= MAX_FOLDED_LENGTH) return [mark + whole];
  return [mark + item.text, ...item.children.flatMap((child) => flatten(child, depth + 1))];
}

class CriteriaReader {
  readonly lists: Record<Side, Item[]> = { inclusion: [], exclusion: [] };
  #side: Side = 'inclusion';
  #qualifier = '';
  /** A short line such as "Age:", which names the list under it. */
  #label = { text: '', isUsed: true };
  #open: Item[] = [];

  read(line: string): void {
    const indent = line.search(/\S/);
    const isListItem = MARKER.test(line.trim());
    const text = line.trim().replace(MARKER, '').replace(MARKER, '').replace(/\s+/g, ' ');
    const heading = readHeading(text, isListItem);
    const side = heading?.side ?? sideIntroducedBy(text);
    if (side) this.#begin(side, heading?.qualifier ?? (side === this.#side ? this.#qualifier : ''));
    if (side) return this.#addAlone(heading?.rest ?? text);
    while ((this.#open.at(-1)?.indent ?? -1) >= indent || this.#open.length > MAX_DEPTH) this.#open.pop();
    if (isListItem || this.#open.length > 0) return this.#add({ text, indent, children: [] });
    this.endLabel();
    if (text.endsWith(':') && text.length <= MAX_LABEL_LENGTH) this.#label = { text, isUsed: false };
    else this.#addAlone(text);
  }

  /** A label with nothing under it is still the registry's text. */
  endLabel(): void {
    const { text, isUsed } = this.#label;
    this.#label = { text: '', isUsed: true };
    if (!isUsed) this.#addAlone(text);
  }

  #begin(side: Side, qualifier: string): void {
    this.endLabel();
    this.#side = side;
    this.#qualifier = qualifier && `${qualifier.charAt(0).toUpperCase()}${qualifier.slice(1)}:`;
    this.#open = [];
  }

  #addAlone(text: string): void {
    if (text) this.#add({ text, indent: 0, children: [] });
    this.#open = [];
  }

  #add(item: Item): void {
    const parent = this.#open.at(-1);
    if (!parent) item.text = [this.#qualifier, this.#label.text, item.text].filter(Boolean).join(' ');
    this.#label.isUsed = true;
    (parent?.children ?? this.lists[this.#side]).push(item);
    this.#open.push(item);
  }
}

/** One line for each criterion. Only list marks and plain headings are dropped. Text before any heading is inclusion. */
export function splitCriteria(markdown: string): Record<Side, string[]> {
  const reader = new CriteriaReader();
  const lines = unescapeMarkdown(markdown)
    .replaceAll('\t', '    ')
    .split(/\r\n?|\n/);
  for (const line of lines.filter((text) => /[\p{L}\p{N}]/u.test(text))) {
    const isHeading = readHeading(line.trim().replace(MARKER, ''), false)?.rest === '' && !MARKER.test(line.trim());
    for (const part of isHeading ? [line] : line.split(RUN_ON_HEADING)) reader.read(part);
  }
  reader.endLabel();
  const { inclusion, exclusion } = reader.lists;
  return {
    inclusion: inclusion.flatMap((item) => flatten(item)),
    exclusion: exclusion.flatMap((item) => flatten(item)),
  };
}
