import { useEffect, useState } from 'react';
import { SESSION_ENDED } from '#services/portal-client.ts';
import { portalSession } from '#services/portal-session.ts';

interface Access {
  isInside: boolean;
  link: string | null;
  /** The person was inside a moment ago. */
  hasEnded: boolean;
}

/** A link is taken out of the address at once, so that it stays out of the history and of anything shared. */
function readAccess(hasEnded = false): Access {
  const given = location.hash.slice(1);
  if (given) {
    // Another link may be another person's, so it never rides on the session in hand.
    if (given !== portalSession.link()) portalSession.keepToken(null);
    portalSession.keepLink(given);
    history.replaceState(null, '', location.pathname + location.search);
  }
  return { isInside: portalSession.token() !== null, link: portalSession.link(), hasEnded };
}

export function useAccess(): Access & { onEntered: () => void } {
  const [access, setAccess] = useState(() => readAccess());
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const end = (): void => {
      portalSession.keepToken(null);
      setAccess(readAccess(true));
    };
    addEventListener('hashchange', () => setAccess(readAccess()), { signal });
    addEventListener(SESSION_ENDED, end, { signal });
    return () => listening.abort();
  }, []);
  return { ...access, onEntered: () => setAccess(readAccess()) };
}
