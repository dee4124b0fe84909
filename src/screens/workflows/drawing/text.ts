export const TEXT_STYLES = {
  name: { size: 14, lineHeight: 18, weight: 600 },
  trigger: { size: 12, lineHeight: 15, weight: 400 },
  heading: { size: 12, lineHeight: 15, weight: 600 },
  guard: { size: 11, lineHeight: 14, weight: 400 },
  call: { size: 11, lineHeight: 14, weight: 400 },
} as const;

export type TextStyle = keyof typeof TEXT_STYLES;

export interface Line {
  text: string;
  style: TextStyle;
}

/** In ems, from DejaVu Sans, the widest of the usual system fonts: a layout has no page to measure with. */
const WIDTHS: [RegExp, number][] = [
  [/[ijlIîï.,'’\s]/, 0.32],
  [/[ftr()[\]:;-]/, 0.41],
  [/[cszç]/, 0.54],
  [/[mwMWœ@%]/, 0.98],
  [/\p{Lu}/u, 0.74],
  [/[\p{Ll}\d]/u, 0.63],
];

export function widthOf({ text, style }: Line): number {
  const { size, weight } = TEXT_STYLES[style];
  const ems = Array.from(text).reduce(
    (sum, letter) => sum + (WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 0.9),
    0,
  );
  return Math.ceil(ems * size * (weight > 400 ? 1.15 : 1));
}

export const widestOf = (lines: readonly Line[]): number => Math.max(0, ...lines.map(widthOf));

export const heightOf = (lines: readonly Line[]): number =>
  lines.reduce((sum, { style }) => sum + TEXT_STYLES[style].lineHeight, 0);

/** A word that is wider than `width` keeps a line to itself. */
export function wrap(text: string, style: TextStyle, width: number): Line[] {
  const lines: Line[] = [];
  for (const word of text.split(' ').filter(Boolean)) {
    const last = lines.at(-1);
    if (last && widthOf({ text: `${last.text} ${word}`, style }) <= width) last.text += ` ${word}`;
    else lines.push({ text: word, style });
  }
  return lines;
}
