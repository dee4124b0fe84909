import i18next, { type BackendModule } from 'i18next';
import { initReactI18next } from 'react-i18next';

export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

const STORED_LANGUAGE = 'trialhead.language';
const asked = new URLSearchParams(location.search).get('language')?.toLowerCase();

/** `?language=pseudo` brackets every translated text, so that what was never translated stands out. */
const isPseudo = asked === 'pseudo';

const bracketed = (texts: object): object =>
  Object.fromEntries(
    Object.entries(texts).map(([key, text]: [string, string | object]) => [
      key,
      typeof text === 'string' ? `⟦${text}⟧` : bracketed(text),
    ]),
  );

const files = import.meta.glob<object>(
  ['./{en,fr}/**/*.json', '!**/sign-in.json', '!**/*-mail.json', '!**/workflows/*', '!./*/portal*.json'],
  {
    import: 'default',
  },
);

/** A namespace is `<name>.json`, or all the files in the folder `<name>`. Each loads when a screen first asks for it. */
async function readNamespace(language: string, namespace: string): Promise<object> {
  const stem = `./${language}/${namespace}`;
  const known = namespace === 'workflows' ? (await import('./workflow-files.ts')).workflowFiles : files;
  const parts = Object.entries(known).filter(([file]) => file === `${stem}.json` || file.startsWith(`${stem}/`));
  return Object.assign({}, ...(await Promise.all(parts.map(([, load]) => load())))) as object;
}

const bundledFiles: BackendModule = {
  type: 'backend',
  init: () => {},
  read: (language, namespace, done) =>
    void readNamespace(language, namespace).then(
      (texts) => done(null, isPseudo ? bracketed(texts) : texts),
      (error: Error) => done(error, true),
    ),
};

const languageIn = (tag: string | null | undefined): Language | undefined =>
  LANGUAGES.find((language) => language === tag?.split(/[-_]/)[0]);

export async function chooseLanguage(language: Language): Promise<void> {
  localStorage.setItem(STORED_LANGUAGE, language);
  await i18next.changeLanguage(language);
}

/** For texts that only the participant's pages need, which the staff's first screen must not list. */
export const addTextFiles = (more: typeof files): void => void Object.assign(files, more);

/** In the language of `?language=`, else the one last chosen, else a visitor's browser's, else English. */
export async function startTranslations(isVisitor: boolean, frame: 'shell' | 'portal' = 'shell'): Promise<void> {
  const chosen = languageIn(asked);
  if (chosen) localStorage.setItem(STORED_LANGUAGE, chosen);
  const language =
    chosen ??
    languageIn(localStorage.getItem(STORED_LANGUAGE)) ??
    (isVisitor ? languageIn(navigator.language) : undefined) ??
    'en';
  i18next.on('languageChanged', (current) => (document.documentElement.lang = current));
  await i18next
    .use(bundledFiles)
    .use(initReactI18next)
    .init({
      lng: language,
      // A test keeps the two languages level, so French never has to load English too.
      fallbackLng: false,
      ns: ['common', 'errors', frame],
      defaultNS: 'common',
      // React escapes what it renders.
      interpolation: { escapeValue: false },
    });
}
