import { Stack, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_CHANGE_REASON_LENGTH, MAX_QUERY_MESSAGE_LENGTH, type DataQuery } from '#domain/submissions/submission.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { useFocusReturn } from '../shared/use-focus-return.ts';
import { QueryMessages } from './query-thread.tsx';
import type { AskedAct, SubmissionActs } from './use-submission-acts.ts';

interface ActDialogProps {
  act: AskedAct;
  acts: SubmissionActs;
  queries: DataQuery[];
  titleOf: (name: string) => string;
}

/** Mount it while it is open. */
export function ActDialog({ act, acts: { asked, dialog, given, give }, queries, titleOf }: ActDialogProps): ReactNode {
  const { t } = useTranslation('submissions');
  useFocusReturn();
  const query = queries.find(({ queryId }) => queryId === asked.target);
  const isRequired = act !== 'complete' && act !== 'close';
  const fields = act !== 'complete' && (
    <Stack gap="xs" mt="sm">
      {query && <QueryMessages query={query} />}
      <Textarea
        label={t(act === 'unlock' ? 'reason' : 'queries.message')}
        required={isRequired}
        data-autofocus
        autosize
        minRows={3}
        maxLength={act === 'unlock' ? MAX_CHANGE_REASON_LENGTH : MAX_QUERY_MESSAGE_LENGTH}
        value={given}
        onChange={({ target }) => give(target.value)}
      />
    </Stack>
  );
  return (
    <ConfirmDialog
      {...dialog}
      isHarmless
      title={
        act === 'query' && asked.target
          ? t('ask.query.titleFor', { title: titleOf(asked.target) })
          : t(`ask.${act}.title`)
      }
      confirmLabel={t(`ask.${act}.confirm`)}
      fields={fields}
      mayConfirm={!isRequired || given.trim() !== ''}
    >
      {t(`ask.${act}.text`)}
    </ConfirmDialog>
  );
}
