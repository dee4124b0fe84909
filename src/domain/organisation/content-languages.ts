/** The languages in which an organisation writes its own texts. */
export const CONTENT_LANGUAGES = ['en_CA', 'fr_CA'] as const;
export type ContentLanguage = (typeof CONTENT_LANGUAGES)[number];

export const contentLanguageOf = (interfaceLanguage: string): ContentLanguage =>
  interfaceLanguage === 'fr' ? 'fr_CA' : 'en_CA';
