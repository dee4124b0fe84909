import { useEffect, useState } from 'react';

/** A control that is removed or disabled drops the focus, and the keyboard then starts again from the top of the page. */
export const isFocusLost = (): boolean => document.activeElement?.matches('body, :disabled') ?? true;

export function focusIfLost(element: Element | null): void {
  if (element instanceof HTMLElement && isFocusLost()) element.focus();
}

/** For a dialog that closes by unmounting: Mantine returns the focus only when `opened` turns false. */
export function useFocusReturn(): void {
  const [opener] = useState(document.activeElement);
  useEffect(() => () => focusIfLost(opener), [opener]);
}
