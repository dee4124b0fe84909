import { Badge, Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { countRows } from '#domain/imports/report.ts';
import type { AnyReport, ImportWorkflow } from './use-import.ts';

export function FileInHand({ state, fileName }: ImportWorkflow<unknown>): ReactNode {
  const { t } = useTranslation('imports');
  const { reading, parts } = state.context;
  if (state.hasTag('picking')) return null;
  return (
    <>
      <Text size="sm" c="dimmed" truncate maw={320}>
        {fileName}
      </Text>
      {reading.part && (
        <Badge variant="default" tt="none">
          {t('batches.position', { part: reading.part, parts })}
        </Badge>
      )}
    </>
  );
}

export function ReviewActions({
  state,
  send,
  report,
  labelFor,
}: ImportWorkflow<AnyReport> & { labelFor: (count: number) => string }): ReactNode {
  const { t } = useTranslation('imports');
  if (!state.hasTag('previewing')) return null;
  const count = report ? countRows(report.rows, state.context.choices).imported : 0;
  return (
    <>
      <Button variant="default" onClick={() => send({ type: 'startOver' })}>
        {t('chooseAnother')}
      </Button>
      {state.can({ type: 'nextBatch' }) && (
        <Button variant="default" onClick={() => send({ type: 'nextBatch' })}>
          {t('batches.skip')}
        </Button>
      )}
      <Button disabled={!state.can({ type: 'import' })} onClick={() => send({ type: 'import' })}>
        {count > 0 ? labelFor(count) : t('import')}
      </Button>
    </>
  );
}
