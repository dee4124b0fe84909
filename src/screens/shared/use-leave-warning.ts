import { useEffect, useEffectEvent } from 'react';

/** While there is unsaved work, the browser asks before closing, and a click on a link goes to `onLink` instead. */
export function useLeaveWarning(hasUnsavedWork: boolean, onLink: (address: string) => void): void {
  const divert = useEffectEvent((event: MouseEvent) => {
    const link = event.target instanceof Element ? event.target.closest('a[href]') : null;
    if (!(link instanceof HTMLAnchorElement) || link.target || link.download || link.hash) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || link.origin !== location.origin) return;
    event.preventDefault();
    event.stopPropagation();
    onLink(link.pathname + link.search);
  });
  useEffect(() => {
    if (!hasUnsavedWork) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    addEventListener('click', (event) => divert(event), { signal, capture: true });
    // An idle sign-out must not wait for an answer; the draft is on the server.
    addEventListener('trialhead:signing-out', () => listening.abort(), { signal });
    return () => listening.abort();
  }, [hasUnsavedWork]);
}
