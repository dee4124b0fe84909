import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useRoute } from 'wouter';
import { Loading } from '../parts.tsx';

const OwnCall = lazy(() => import('./own-call.tsx'));

/** It stands above the pages and outlives them, so that a call goes on while the consent is read and signed. */
export function CallHost(): ReactNode {
  const [, opened] = useRoute('/meeting/:roomId');
  const [held, hold] = useState<string>();
  const roomId = opened?.roomId ?? held;
  if (!roomId) return null;
  return (
    <Suspense fallback={<Loading />}>
      <OwnCall key={roomId} roomId={roomId} isDocked={!opened} hold={hold} />
    </Suspense>
  );
}
