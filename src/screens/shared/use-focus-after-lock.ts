import { useEffect, useRef, type FocusEvent } from 'react';
import { isFocusLost } from './use-focus-return.ts';

/** Saving disables the fields. Afterwards the focus goes to the first fault, or back to where the typing stopped. */
export function useFocusAfterLock(formId: string, isLocked: boolean): (event: FocusEvent<HTMLElement>) => void {
  const lastField = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isLocked || !isFocusLost()) return;
    const fault = document.getElementById(formId)?.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (fault) fault.focus();
    else lastField.current?.focus({ preventScroll: true });
  }, [formId, isLocked]);
  return ({ target }) => {
    lastField.current = target;
  };
}
