import {
  darken,
  luminance,
  type ButtonProps,
  type CSSVariablesResolver,
  type MantineTheme,
  type MantineThemeOverride,
} from '@mantine/core';
import { brandVariables, DEFAULT_THEME } from '#domain/organisation/branding.ts';

/** WCAG AA asks for 4.5; the rest allows for rounding. */
const MIN_CONTRAST = 4.6;

function readableOn(background: string, colour: string): string {
  const contrast = (luminance(background) + 0.05) / (luminance(colour) + 0.05);
  return contrast >= MIN_CONTRAST ? colour : readableOn(background, darken(colour, 0.04));
}

/** Mantine's own shades fail WCAG AA for most hues, so each is darkened until it passes. */
export const readableColours: CSSVariablesResolver = (theme) => {
  const light: Record<string, string> = {
    '--mantine-color-dimmed': '#565d6d',
    '--mantine-color-placeholder': '#666d7c',
    '--mantine-color-error': 'var(--mantine-color-red-text)',
    '--button-outline': 'var(--brand-outline)',
    '--button-outline-label': 'var(--brand-outline-label)',
  };
  const dark: Record<string, string> = {
    '--mantine-color-placeholder': theme.colors.dark[2],
    '--mantine-color-error': theme.colors.red[4],
    '--mantine-color-anchor': 'var(--mantine-color-navy-3)',
    // An organisation chooses its outline for a white page.
    '--button-outline': 'var(--mantine-color-navy-3)',
    '--button-outline-label': 'var(--mantine-color-navy-3)',
  };
  for (const [hue, shades] of Object.entries(theme.colors)) {
    if (hue === 'dark') continue;
    const name = `--mantine-color-${hue}`;
    const filled = readableOn(theme.white, shades[7]);
    const text = readableOn(shades[2], shades[8]);
    const fills = { [`${name}-filled`]: filled, [`${name}-filled-hover`]: darken(filled, 0.12) };
    Object.assign(light, fills, { [`${name}-text`]: text, [`${name}-light-color`]: text, [`${name}-outline`]: text });
    Object.assign(dark, fills, { [`${name}-text`]: shades[3], [`${name}-outline`]: shades[3] });
  }
  return { variables: brandVariables(DEFAULT_THEME), light, dark };
};

function buttonColours(_: MantineTheme, { color, variant = 'filled' }: ButtonProps): { root: Record<string, string> } {
  if (color) return { root: {} };
  if (variant === 'outline')
    return {
      root: { '--button-bd': '1px solid var(--button-outline)', '--button-color': 'var(--button-outline-label)' },
    };
  if (variant !== 'filled') return { root: {} };
  return {
    root: {
      '--button-bg': 'var(--brand-button)',
      '--button-hover': 'color-mix(in srgb, var(--brand-button), black 8%)',
      '--button-color': 'var(--brand-button-label)',
      '--button-hover-color': 'var(--brand-button-label)',
    },
  };
}

/** Components are named here, not imported, so that the first screen does not load those that it never shows. */
export const createAppTheme = (closeLabel: string): MantineThemeOverride => ({
  primaryColor: 'navy',
  primaryShade: 7,
  black: '#1a1d2b',
  colors: {
    navy: [
      '#f0f2fd',
      '#e2e6fa',
      '#c9d0f6',
      '#a9b6f7',
      '#8797ec',
      '#6678de',
      '#5063d0',
      '#4457c4',
      '#3446a8',
      '#27305c',
    ],
    dark: [
      '#e4e6ed',
      '#c3c7d3',
      '#a6abba',
      '#717789',
      '#3b3f4d',
      '#2e313c',
      '#24262f',
      '#1b1d24',
      '#16171d',
      '#101116',
    ],
  },
  fontFamily: "system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif",
  headings: { fontWeight: '650' },
  defaultRadius: 6,
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Button: { vars: buttonColours },
    Text: { defaultProps: { size: 'sm' } },
    Badge: { defaultProps: { variant: 'light' }, styles: { root: { textTransform: 'none', fontWeight: 600 } } },
    CloseButton: { defaultProps: { 'aria-label': closeLabel } },
    Modal: { styles: { title: { fontWeight: 650, lineHeight: 1.25, overflowWrap: 'anywhere' } } },
    Drawer: { styles: { title: { fontWeight: 650 } } },
  },
});
