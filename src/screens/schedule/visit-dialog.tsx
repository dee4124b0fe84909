import { Alert, Button, Fieldset, Group, Stack, Textarea } from '@mantine/core';
import { IconAlertCircle, IconAlertTriangle } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_REASON_LENGTH } from '#domain/visits/limits.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { StackedModal } from '../shared/stacked-modal.tsx';
import type { VisitChange } from './use-visit-change.ts';

interface VisitDialogProps {
  title: string;
  action: string;
  flow: Pick<VisitChange<object>, 'state' | 'send'>;
  /** The fields whose faults the children show. */
  fields?: string[];
  children: ReactNode;
}

/** The frame of every change to a visit, with the server's warnings. */
export function VisitDialog({
  title,
  action,
  flow: { state, send },
  fields = [],
  children,
}: VisitDialogProps): ReactNode {
  const { t } = useTranslation(['schedule', 'common']);
  const [reason, setReason] = useState('');
  const { failure } = state.context;
  const asksReason = state.matches('outsideWindow');
  const isWarning = asksReason || state.matches('doubleBooked');
  const answer = asksReason
    ? ({ type: 'giveReason', reason } as const)
    : ({ type: isWarning ? 'bookAnyway' : 'confirm' } as const);
  const leave = { type: isWarning ? 'back' : 'cancel' } as const;
  const isBusy = state.matches('saving');
  const unplaced =
    failure && !isBusy && (failure.errors ? failure.errors.find(({ field }) => !fields.includes(field)) : failure);
  return (
    <StackedModal
      title={title}
      size={480}
      zIndex={250}
      closeOnClickOutside={false}
      withCloseButton={false}
      onClose={() => send(leave)}
    >
      <form
        noValidate
        onSubmit={(submission) => {
          submission.preventDefault();
          // React hands a dialog's events to whatever opened it, which may be a form too.
          submission.stopPropagation();
          send(answer);
        }}
      >
        <Stack gap="sm">
          <Fieldset variant="unstyled" disabled={isWarning}>
            <Stack gap="sm">{children}</Stack>
          </Fieldset>
          {unplaced && (
            <Alert
              color={isWarning ? 'yellow' : 'red'}
              py="xs"
              icon={isWarning ? <IconAlertTriangle size={18} /> : <IconAlertCircle size={18} />}
            >
              {describeFailure(unplaced)}
            </Alert>
          )}
          {asksReason && (
            <Textarea
              label={t('deviationReason')}
              required
              // oxlint-disable-next-line jsx-a11y/no-autofocus
              autoFocus
              maxLength={MAX_REASON_LENGTH}
              value={reason}
              onChange={({ target }) => setReason(target.value)}
            />
          )}
          <Group justify="flex-end" gap="xs" mt="xs">
            <Button variant="default" disabled={isBusy} onClick={() => send(leave)}>
              {t(isWarning ? 'back' : 'common:cancel')}
            </Button>
            <Button type="submit" loading={isBusy} disabled={!isBusy && !state.can(answer)}>
              {isWarning ? t(asksReason ? 'recordDeviation' : 'bookAnyway') : action}
            </Button>
          </Group>
        </Stack>
      </form>
    </StackedModal>
  );
}
