import i18next, { type BackendModule } from 'i18next';
import { initReactI18next } from 'react-i18next';

export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

const files = import.meta.glob<object>('./{en,fr}/**/*.json', { import: 'default' });

/** A namespace is `<name>.json`, or all the files in the folder `<name>`. Each loads when a screen first asks for it. */
async function readNamespace(language: string, namespace: string): Promise<object> {
  const stem = `./${language}/${namespace}`;
  const parts = Object.entries(files).filter(([file]) => file === `${stem}.json` || file.startsWith(`${stem}/`));
  return Object.assign({}, ...(await Promise.all(parts.map(([, load]) => load())))) as object;
}

const bundledFiles: BackendModule = {
  type: 'backend',
  init: () => {},
  read: (language, namespace, done) =>
    void readNamespace(language, namespace).then(
      (texts) => done(null, texts),
      (error: Error) => done(error, true),
    ),
};

export async function startTranslations(language: Language): Promise<void> {
  await i18next
    .use(bundledFiles)
    .use(initReactI18next)
    .init({
      lng: language,
      // A test keeps the two languages level, so French never has to load English too.
      fallbackLng: false,
      ns: ['common', 'errors'],
      defaultNS: 'common',
      // React escapes what it renders.
      interpolation: { escapeValue: false },
    });
}
