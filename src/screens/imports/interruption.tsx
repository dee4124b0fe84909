import { Button, Group } from '@mantine/core';
import { IconAlertTriangle, IconStack2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '#i18n/describe-failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import type { ImportWorkflow } from './use-import.ts';

const INTERRUPTIONS = ['offeringBatches', 'readFailed', 'importFailed', 'cancelFailed'] as const;
const WAYS_ON = ['sendInBatches', 'retry', 'cancel', 'startOver'] as const;

/** Something stands in the way. The buttons are the events that the machine will take. */
export function Interruption({ state, send }: ImportWorkflow<unknown>): ReactNode {
  const { t } = useTranslation('imports');
  const { failure, parts } = state.context;
  const interruption = INTERRUPTIONS.find((name) => state.matches(name)) ?? 'readFailed';
  return (
    <div role="alert">
      <EmptyState
        icon={state.matches('offeringBatches') ? IconStack2 : IconAlertTriangle}
        title={t(`interruptions.${interruption}`)}
        description={failure ? describeFailure(failure) : undefined}
      >
        <Group gap="xs" justify="center">
          {WAYS_ON.filter((type) => state.can({ type })).map((type, position) => (
            <Button key={type} variant={position === 0 ? undefined : 'default'} onClick={() => send({ type })}>
              {t(`waysOn.${type}`, { parts })}
            </Button>
          ))}
        </Group>
      </EmptyState>
    </div>
  );
}
