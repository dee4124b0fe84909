import { useEffect, useState } from 'react';

/** A control that is removed or disabled drops the focus, and the keyboard then starts again from the top of the page. */
export const isFocusLost = (): boolean => document.activeElement?.matches('body, main, :disabled') ?? true;

export function focusIfLost(element: Element | null): void {
  if (element instanceof HTMLElement && isFocusLost()) element.focus();
}

const TRAP_RESUMES_WITHIN_MS = 1000;

/** A dialog beneath takes the keyboard back a moment later, and gives the focus to whatever is marked for it. */
function returnFocusTo(opener: Element | null): void {
  focusIfLost(opener);
  if (!opener || opener.hasAttribute('data-autofocus')) return;
  opener.setAttribute('data-autofocus', '');
  setTimeout(() => opener.removeAttribute('data-autofocus'), TRAP_RESUMES_WITHIN_MS);
}

/** For a dialog that closes by unmounting: Mantine returns the focus only when `opened` turns false. */
export function useFocusReturn(): void {
  const [opener] = useState(document.activeElement);
  useEffect(() => () => returnFocusTo(opener), [opener]);
}
