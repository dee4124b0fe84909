import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import type { Encounter } from '#domain/visits/encounter.ts';
import { MAY_SEE_CONDUCT } from '#domain/visits/rights.ts';
import { personName } from '../schedule/labels.ts';
import { useAccount } from '../session/use-account.ts';

/** To the Scheduler tab of the person's card, on a board that the reader may open. */
export function PersonLink({ encounter }: { encounter: Encounter }): ReactNode {
  const { t } = useTranslation('schedule');
  const { may } = useAccount();
  const { studyId, siteId, cardId, subjectId, redacted, visitId } = encounter;
  const board =
    visitId && may(MAY_SEE_CONDUCT, encounter) ? '/study-conduct' : may(MAY_VIEW_BOARD, encounter) && '/recruitment';
  const name = personName(encounter, t);
  return (
    <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
      {board ? (
        <Anchor
          inherit
          fw={500}
          renderRoot={(props: object) => (
            <Link
              {...props}
              href={`${board}?${new URLSearchParams({ studyId, siteId, cardId })}`}
              state={{ tab: 'scheduler' }}
            />
          )}
        >
          {name}
        </Anchor>
      ) : (
        name
      )}
      <Text span display="block" size="xs" c="dimmed">
        {!redacted && subjectId}
      </Text>
    </Text>
  );
}
