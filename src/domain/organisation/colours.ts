import * as z from 'zod';
import { failsWith } from '../platform/faults.ts';
import type { Theme } from './branding.ts';

/** WCAG 2.2 AA: 1.4.3 for text, 1.4.11 for the outline of a control. */
const TEXT_CONTRAST = 4.5;
const OUTLINE_CONTRAST = 3;
const PAGE = '#FFFFFF';

/** `1a2b3c` and `#abc` are read too, and kept as `#1A2B3C` and `#AABBCC`. */
export const colourInput = z
  .string()
  .trim()
  .overwrite((text) =>
    text
      .toUpperCase()
      .replace(/^#?/, '#')
      .replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3'),
  )
  .refine((text) => /^#[\dA-F]{6}$/.test(text), failsWith('ColourInvalid'));

/** A theme, one field for each colour, so that edits to different colours merge. */
export const coloursSchema = z.object({
  navigationBackground: colourInput,
  navigationSelected: colourInput,
  navigationLabel: colourInput,
  buttonBackground: colourInput,
  buttonLabel: colourInput,
  outline: colourInput,
  outlineLabel: colourInput,
});
export type Colours = z.infer<typeof coloursSchema>;

export type ThemeChanges = { [Part in keyof Theme]?: Partial<Theme[Part]> };

export function coloursOf(theme: Theme): Colours;
export function coloursOf(theme: ThemeChanges): Partial<Colours>;
export function coloursOf({ navigation, mainButton, outlinedButton }: ThemeChanges): Partial<Colours> {
  return {
    navigationBackground: navigation?.backgroundColor,
    navigationSelected: navigation?.selectedState,
    navigationLabel: navigation?.labelColor,
    buttonBackground: mainButton?.backgroundColor,
    buttonLabel: mainButton?.labelColor,
    outline: outlinedButton?.outlineColor,
    outlineLabel: outlinedButton?.labelColor,
  };
}

export function themeOf(colours: Colours): Theme;
export function themeOf(colours: Partial<Colours>): ThemeChanges;
export function themeOf(colours: Partial<Colours>): ThemeChanges {
  return {
    navigation: {
      backgroundColor: colours.navigationBackground,
      selectedState: colours.navigationSelected,
      labelColor: colours.navigationLabel,
    },
    mainButton: { backgroundColor: colours.buttonBackground, labelColor: colours.buttonLabel },
    outlinedButton: { outlineColor: colours.outline, labelColor: colours.outlineLabel },
  };
}

function luminance(colour: string): number {
  const linear = (start: number): number => {
    const share = Number.parseInt(colour.slice(start, start + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
}

export function contrastOf(one: string, other: string): number {
  const levels = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

export interface ContrastWarning {
  pair: 'navigation' | 'selected' | 'button' | 'outlineLabel' | 'outline';
  /** Rounded down, so that a ratio that falls short never reads as enough. */
  ratio: number;
  needed: number;
}

export function contrastWarnings(colours: Colours): ContrastWarning[] {
  const pairs = [
    ['navigation', colours.navigationLabel, colours.navigationBackground, TEXT_CONTRAST],
    ['selected', colours.navigationLabel, colours.navigationSelected, TEXT_CONTRAST],
    ['button', colours.buttonLabel, colours.buttonBackground, TEXT_CONTRAST],
    ['outlineLabel', colours.outlineLabel, PAGE, TEXT_CONTRAST],
    ['outline', colours.outline, PAGE, OUTLINE_CONTRAST],
  ] as const;
  return pairs
    .map(([pair, front, back, needed]) => ({ pair, needed, ratio: Math.floor(contrastOf(front, back) * 10) / 10 }))
    .filter(({ ratio, needed }) => ratio < needed);
}
