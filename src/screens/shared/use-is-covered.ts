import { useState, useSyncExternalStore } from 'react';

const countDialogs = (): number => document.querySelectorAll('[aria-modal="true"]').length;

function watchDialogs(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.body, { childList: true, subtree: true });
  return () => observer.disconnect();
}

/** For a dialog that mounts as it opens: true while another is open above it, and should have Escape and the focus. */
export function useIsCovered(): boolean {
  const [beneath] = useState(countDialogs);
  return useSyncExternalStore(watchDialogs, () => countDialogs() > beneath + 1);
}
