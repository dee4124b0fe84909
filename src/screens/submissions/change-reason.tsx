import { Button, Group, ScrollArea, Stack, Text, TextInput } from '@mantine/core';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_CHANGE_REASON_LENGTH } from '#domain/submissions/submission.ts';
import { SaveStatus } from './save-status.tsx';
import { AnswerChangeLine } from './answer-history.tsx';
import type { Saving } from './use-answer-sheet.ts';

const USUAL_REASONS = ['transcription', 'newInformation', 'query', 'source'] as const;

/** A submitted form's changes, waiting for their reason. */
export function ChangeReason({ saving, titleOf }: { saving: Saving; titleOf: (name: string) => string }): ReactNode {
  const { t } = useTranslation('submissions');
  const [reason, setReason] = useState('');
  const listId = useId();
  const { sheet, state, unsaved } = saving;
  return (
    <Stack
      component="form"
      gap={6}
      aria-label={t('changes.title')}
      onSubmit={(event) => {
        event.preventDefault();
        saving.explain(reason);
      }}
    >
      <ScrollArea.Autosize mah={84} viewportProps={{ tabIndex: 0 }}>
        {unsaved.map((change) => (
          <Text key={change.name}>
            {titleOf(change.name)}: <AnswerChangeLine question={sheet.form.questions.get(change.name)} {...change} />
          </Text>
        ))}
      </ScrollArea.Autosize>
      <Group gap="xs" align="flex-end">
        <TextInput
          flex="1 1 240px"
          label={t('changes.reason')}
          description={sheet.stored?.isSigned && t('changes.supersedes')}
          required
          autoComplete="off"
          list={listId}
          maxLength={MAX_CHANGE_REASON_LENGTH}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
        <datalist id={listId}>
          {USUAL_REASONS.map((usual) => (
            <option key={usual}>{t(`changes.usual.${usual}`)}</option>
          ))}
        </datalist>
        <Button variant="default" disabled={!state.can({ type: 'discard' })} onClick={saving.discard}>
          {t('saving.discard')}
        </Button>
        <Button type="submit" disabled={!saving.mayExplain(reason)}>
          {t('changes.save')}
        </Button>
      </Group>
      <SaveStatus saving={saving} titleOf={titleOf} />
    </Stack>
  );
}
