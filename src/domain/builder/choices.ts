import type { Choice } from '../forms/definition.ts';
import { withWording, wordingIn, type TextLanguage } from './texts.ts';

/** A number only if it reads back the same, so that the code `007` stays as typed. */
export const codeFrom = (typed: string): string | number =>
  /^-?\d+(\.\d+)?$/.test(typed) && String(Number(typed)) === typed ? Number(typed) : typed;

export const nextCode = (choices: Choice[]): number =>
  Math.floor(Math.max(0, ...choices.map(({ value }) => Number(value)).filter(Number.isFinite))) + 1;

export function withLabel({ value, text: before }: Choice, language: TextLanguage, label: string): Choice {
  const text = withWording(before, language, label);
  return text ? { value, text } : { value };
}

export const choicesAsLines = (choices: Choice[], language: TextLanguage): string =>
  choices.map(({ value, text }) => `${value}, ${wordingIn(text, language).replace(/\r?\n/g, ' ')}`).join('\n');

/** Lines of `code, label`, or two columns from a spreadsheet. A line with no code gets the next number. */
export function choicesFromLines(lines: string, before: Choice[], language: TextLanguage): Choice[] {
  const known = new Map(before.map((choice) => [String(choice.value), choice]));
  // A code that exists may itself hold a space or a comma.
  const unusual = [...known.keys()].filter((code) => /[\s,]/.test(code)).sort((a, b) => b.length - a.length);
  const read = lines
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => {
      const code = unusual.find((one) => line.startsWith(`${one},`)) ?? /^([^\s,]+) *[,\t]/.exec(line)?.[1];
      return { code, label: code ? line.slice(code.length).replace(/^ *[,\t]\s*/, '') : line };
    });
  let free = nextCode(read.map(({ code }) => ({ value: code ?? 0 })));
  return read.map(({ code, label }) =>
    withLabel(code === undefined ? { value: free++ } : (known.get(code) ?? { value: codeFrom(code) }), language, label),
  );
}
