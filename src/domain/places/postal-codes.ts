import type { Country } from './regions.ts';

/** Prefixes, or ranges of prefixes, by province or state. The longest prefix that matches decides. */
const PREFIXES = `NL A; NS B; PE C; NB E; QC G H J; ON K L M N P; MB R; SK S; AB T; BC V; NU X0A X0B X0C; NT X; YT Y;
  NY 005 06390 100-149; PR 006 007 009; VI 008; MA 010-027 055; RI 028 029; NH 030-038; ME 039-049; VT 050-054 056-059;
  CT 060-069; NJ 070-089; AE 09; PA 150-196; DE 197-199; DC 200 202-205; VA 201 220-246; MD 206-219; WV 247-268;
  NC 270-289; SC 290-299; GA 300-319 398 399; FL 320-339 341-349; AA 340; AL 350-369; TN 370-385; MS 386-397;
  KY 400-427; OH 430-459; IN 460-479; MI 480-499; IA 500-528; WI 530-549; MN 550-567; SD 570-577; ND 580-588;
  MT 590-599; IL 600-629; MO 630-658; KS 660-679; NE 680-693; LA 700-714; AR 716-729; OK 730 731 734-749;
  TX 733 73960 750-799 885; CO 800-816; WY 820-831 83414; ID 832-838; UT 840-847; AZ 850-865; NM 870-884; NV 889-898;
  CA 900-961; AP 962-966; HI 967 968; AS 96799; GU 9691 9692 96931 96932; PW 96939 96940; FM 96941-96944; MP 9695;
  MH 96960 96970; OR 970-979; WA 980-994; AK 995-999`;

function expand(range: string): string[] {
  const [first = '', last] = range.split('-');
  if (last === undefined) return [first];
  return Array.from({ length: Number(last) - Number(first) + 1 }, (_, step) =>
    String(Number(first) + step).padStart(first.length, '0'),
  );
}

const regionsByPrefix = new Map(
  PREFIXES.split(/;\s*/).flatMap((entry) => {
    const [region = '', ...ranges] = entry.split(' ');
    return ranges.flatMap(expand).map((prefix) => [prefix, region] as const);
  }),
);

export const isPostalCode = (text: string): boolean => /^(\d[\d -]{4,9}|[ABCEGHJ-NPRSTVXY][A-Z\d ]{2,6})$/i.test(text);

/** Upper case, and a full Canadian code with its one space. */
export function normalisePostalCode(text: string): string {
  return text
    .trim()
    .toUpperCase()
    .replace(/^([A-Z]\d[A-Z])[\s-]*(\d[A-Z]\d)$/, '$1 $2');
}

export interface Place {
  country: Country;
  /** Null for a ZIP code that belongs to no state. */
  province: string | null;
}

export function placeOfPostalCode(text: string): Place | undefined {
  const code = normalisePostalCode(text);
  if (!isPostalCode(code)) return undefined;
  const prefix = [5, 4, 3, 2, 1].map((length) => code.slice(0, length)).find((start) => regionsByPrefix.has(start));
  return { country: /^\d/.test(code) ? 'US' : 'CA', province: regionsByPrefix.get(prefix ?? '') ?? null };
}
