import { Alert, Anchor, Button, Group, Text } from '@mantine/core';
import { IconAlertCircle, IconCheck, IconCloudOff, IconCloudUp } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '#i18n/describe-failure.ts';
import { ConflictDialog } from '../shared/conflict-dialog.tsx';
import { describeAnswer } from './describe-answer.ts';
import type { Saving } from './use-answer-sheet.ts';

interface SavingProps {
  saving: Saving;
  titleOf: (name: string) => string;
}

export function SaveStatus({ saving: { state, unsaved, sheet }, titleOf }: SavingProps): ReactNode {
  const { t } = useTranslation('submissions');
  const isBusy = state.matches('answering') || state.matches('saving');
  const isSaved = state.matches('saved');
  const malformed = unsaved.find(({ isMalformed }) => isMalformed);
  function content(): ReactNode {
    // A spinner would redraw the whole form on every frame while someone types.
    if (isBusy)
      return (
        <>
          <IconCloudUp size={14} aria-hidden /> {t('saving.busy')}
        </>
      );
    if (!isSaved) return t('saving.notSaved');
    if (malformed)
      return (
        <Anchor
          component="button"
          type="button"
          c="var(--mantine-color-error)"
          inherit
          ta="left"
          onClick={() => sheet.form.focusQuestion(malformed.name)}
        >
          {t('saving.malformed', { title: titleOf(malformed.name) })}
        </Anchor>
      );
    if (!sheet.stored?.hasAnswers) return t('saving.hint');
    return (
      <>
        <IconCheck size={14} aria-hidden /> {t('saving.saved')}
      </>
    );
  }
  return (
    <Text component="output" size="xs" c="dimmed" display="flex" style={{ alignItems: 'center', gap: 6 }}>
      {content()}
    </Text>
  );
}

function Conflict({ saving: { sheet, unsaved, resolve }, titleOf }: SavingProps): ReactNode {
  const { t } = useTranslation(['submissions', 'editing']);
  const [isOpen, setOpen] = useState(true);
  const contested = unsaved.filter(({ isContested }) => isContested);
  const conflicts = contested.map(({ name, before, after }) => ({
    field: name,
    label: titleOf(name),
    theirs: describeAnswer(sheet.form.questions.get(name), before),
    yours: describeAnswer(sheet.form.questions.get(name), after),
  }));
  return (
    <Alert color="yellow" icon={<IconAlertCircle size={18} />} py="xs">
      <Group justify="space-between" gap="xs">
        {t('saving.conflict', { titles: conflicts.map(({ label }) => label).join(', ') })}
        <Button variant="default" size="compact-sm" onClick={() => setOpen(true)}>
          {t('saving.choose')}
        </Button>
      </Group>
      {isOpen && <ConflictDialog conflicts={conflicts} onResolve={resolve} onClose={() => setOpen(false)} />}
    </Alert>
  );
}

/** Whatever keeps the answers on screen from being saved, with the way out. */
export function SaveTrouble({ saving, titleOf }: SavingProps): ReactNode {
  const { t } = useTranslation(['submissions', 'common']);
  const { state, retry, discard } = saving;
  const { failure } = state.context;
  if (state.matches('conflict')) return <Conflict saving={saving} titleOf={titleOf} />;
  if (!state.can({ type: 'retry' })) return null;
  return (
    <Alert
      color={failure ? 'red' : 'yellow'}
      icon={failure ? <IconAlertCircle size={18} /> : <IconCloudOff size={18} />}
      py="xs"
    >
      <Group justify="space-between" gap="xs">
        {failure ? describeFailure(failure) : t('saving.offline')}
        <Group gap="xs">
          {state.can({ type: 'discard' }) && (
            <Button variant="default" size="compact-sm" onClick={discard}>
              {t('saving.discard')}
            </Button>
          )}
          <Button variant="default" size="compact-sm" onClick={retry}>
            {t('common:retry')}
          </Button>
        </Group>
      </Group>
    </Alert>
  );
}
