import { Skeleton } from '@mantine/core';
import { Suspense, type ReactNode } from 'react';
import Comments from './comments.tsx';

export const ParticipantComments = ({ participantId }: { participantId: string }): ReactNode => (
  <Suspense fallback={<Skeleton h={220} />}>
    <Comments key={participantId} subject={{ participantId }} />
  </Suspense>
);
