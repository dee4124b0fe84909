import * as z from 'zod';

const colour = z.string().regex(/^#[0-9a-f]{6}$/i);

export const themeSchema = z.object({
  navigation: z.object({ backgroundColor: colour, selectedState: colour, labelColor: colour }),
  mainButton: z.object({ backgroundColor: colour, labelColor: colour }),
  outlinedButton: z.object({ outlineColor: colour, labelColor: colour }),
});
export type Theme = z.infer<typeof themeSchema>;

export const DEFAULT_THEME: Theme = {
  navigation: { backgroundColor: '#171F47', selectedState: '#27305C', labelColor: '#FFFFFF' },
  mainButton: { backgroundColor: '#F9D247', labelColor: '#170642' },
  outlinedButton: { outlineColor: '#171F47', labelColor: '#171F47' },
};

export const brandVariables = ({ navigation, mainButton, outlinedButton }: Theme): Record<string, string> => ({
  '--brand-navigation': navigation.backgroundColor,
  '--brand-navigation-selected': navigation.selectedState,
  '--brand-navigation-label': navigation.labelColor,
  '--brand-button': mainButton.backgroundColor,
  '--brand-button-label': mainButton.labelColor,
  '--brand-outline': outlinedButton.outlineColor,
  '--brand-outline-label': outlinedButton.labelColor,
});

export const detailsSchema = z.object({
  webPageTitle: z.string(),
  faviconFile: z.string().nullable(),
  logoFile: z.string().nullable(),
});
export type Details = z.infer<typeof detailsSchema>;

export const DEFAULT_DETAILS: Details = { webPageTitle: 'Trialhead', faviconFile: null, logoFile: null };

/** Where people sign the agreement to be contacted: on our own public page, at another address, or nowhere. */
export const AGREEMENT_LINKS = ['own', 'other', 'none'] as const;
export type AgreementLink = (typeof AGREEMENT_LINKS)[number];
