const PREFIX = 'trialhead.portal.';
const TOKEN = `${PREFIX}token`;
const LINK = `${PREFIX}link`;

/** A browser may refuse storage, or have none left. What is kept then lasts as long as the page. */
const fallback = new Map<string, string | null>();

function read(storage: 'localStorage' | 'sessionStorage', key: string): string | null {
  try {
    return fallback.has(key) ? (fallback.get(key) ?? null) : window[storage].getItem(key);
  } catch {
    return null;
  }
}

function write(storage: 'localStorage' | 'sessionStorage', key: string, value: string | null): void {
  try {
    if (value === null) window[storage].removeItem(key);
    else window[storage].setItem(key, value);
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}

/**
 * The token lasts as long as the tab, so that two people's tabs on one phone stay apart. The link alone opens nothing, and is
 * remembered so that a return needs only the birth date.
 */
export const portalSession = {
  token: (): string | null => read('sessionStorage', TOKEN),
  keepToken: (token: string | null): void => write('sessionStorage', TOKEN, token),
  link: (): string | null => read('sessionStorage', LINK) ?? read('localStorage', LINK),
  keepLink: (link: string): void => write('sessionStorage', LINK, link),
  rememberLink: (link: string): void => write('localStorage', LINK, link),
  draft: (name: string): unknown => JSON.parse(read('sessionStorage', `${PREFIX}draft.${name}`) ?? 'null'),
  keepDraft: (name: string, draft: object | null): void =>
    write('sessionStorage', `${PREFIX}draft.${name}`, draft && JSON.stringify(draft)),
  /** Leaves nothing for the next person who holds the phone. */
  forget(): void {
    write('localStorage', LINK, null);
    fallback.clear();
    try {
      for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
    } catch {
      // Then nothing was stored.
    }
  },
};
