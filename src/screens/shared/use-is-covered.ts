import { useState, useSyncExternalStore } from 'react';

const openDialogs = (): Element[] => [...document.querySelectorAll('[aria-modal="true"]')];

function watchDialogs(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.body, { childList: true, subtree: true });
  return () => observer.disconnect();
}

/** For a dialog that mounts as it opens: true while another is open above it, and should have Escape and the focus. */
export function useIsCovered(): boolean {
  const [beneath] = useState(openDialogs);
  return useSyncExternalStore(
    watchDialogs,
    () => openDialogs().filter((dialog) => !beneath.includes(dialog)).length > 1,
  );
}
