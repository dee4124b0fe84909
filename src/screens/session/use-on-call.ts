import { useState } from 'react';
import { isOnCall, setOnCall } from '#services/presence.ts';

/** The flag that every tab's session machine reads. */
export function useOnCall(): [boolean, (onCall: boolean) => void] {
  const [shown, setShown] = useState(isOnCall);
  const change = (onCall: boolean): void => {
    setOnCall(onCall);
    setShown(onCall);
  };
  return [shown, change];
}
