import { useLocationProperty } from 'wouter/use-browser-location';

/** Opening a second link in the same tab changes only the fragment, so a screen is keyed by this. */
export const useLinkToken = (): string => useLocationProperty(() => location.hash.slice(1));
