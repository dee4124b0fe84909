import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useRef, type RefObject } from 'react';
import { isFocusLost } from '../shared/use-focus-return.ts';

/** A new screen starts at its top, and takes the focus from the menu or the link that led to it. Back keeps its place. */
export function useArrival(main: RefObject<HTMLElement | null>): void {
  const shownPath = useRef('');
  useEffect(() => {
    shownPath.current = location.pathname;
  });
  // The router raises this event.
  useWindowEvent('pushState', () => {
    if (location.pathname === shownPath.current) return;
    scrollTo(0, 0);
    setTimeout(() => {
      const focused = document.activeElement;
      const isInMenu = main.current?.previousElementSibling?.contains(focused);
      if (isInMenu || isFocusLost() || focused?.getClientRects().length === 0)
        main.current?.focus({ preventScroll: true });
    });
  });
}

/** After a dialog whose opener has gone, as Sign does, Tab goes on from where the opener stood. */
export function useTabOnwards(main: RefObject<HTMLElement | null>): void {
  const around = useRef<EventTarget[]>([]);
  useWindowEvent('focusin', (event) => {
    if (main.current?.contains(event.target as Node)) around.current = event.composedPath();
    else if (!(event.target as Element).closest('[role=dialog], [role=menu]')) around.current = [];
  });
  useWindowEvent('keydown', ({ key }) => {
    if (key !== 'Tab' || document.activeElement !== document.body || document.querySelector('[aria-modal]')) return;
    const nearest = around.current.find(
      (one) => one instanceof HTMLElement && one.isConnected && !one.matches(':disabled'),
    );
    if (!(nearest instanceof HTMLElement)) return;
    if (nearest.tabIndex < 0) nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
  });
}
