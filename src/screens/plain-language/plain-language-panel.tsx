import { Alert, Badge, Button, Group, Loader, Paper, Stack, Text, Textarea } from '@mantine/core';
import { IconAlertCircle, IconWand } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '#i18n/describe-failure.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { usePlainLanguage, type PlainLanguage } from './use-plain-language.ts';

const TARGET_GRADE = 8;

function Actions({ flow: { state, send, text, isIntroduction, bringBack } }: { flow: PlainLanguage }): ReactNode {
  const { t } = useTranslation(['registry', 'common']);
  if (state.matches('generating')) {
    return (
      <Group gap="xs">
        <Loader size="xs" />
        <Text size="sm" component="output">
          {t('plain.generating')}
        </Text>
        <Button variant="subtle" color="gray" onClick={() => send({ type: 'cancel' })}>
          {t('common:cancel')}
        </Button>
      </Group>
    );
  }
  const button = (type: 'edit' | 'discard' | 'replace'): ReactNode =>
    state.can({ type }) && (
      <Button variant="default" onClick={() => send({ type })}>
        {t(`plain.${type}`)}
      </Button>
    );
  return (
    <Group gap="xs">
      {state.context.hasUnsaved && (
        <Button
          variant="light"
          loading={state.matches('saving')}
          disabled={!text.trim()}
          onClick={() => send({ type: 'save' })}
        >
          {t('plain.save')}
        </Button>
      )}
      <Button
        variant="default"
        leftSection={<IconWand size={16} aria-hidden />}
        disabled={!state.can({ type: 'generate' })}
        onClick={() => send({ type: 'generate' })}
      >
        {t(state.matches('empty') ? 'plain.generate' : 'plain.regenerate')}
      </Button>
      {bringBack && state.matches('reviewing') && (
        <Button variant="default" onClick={bringBack}>
          {t('plain.bringBack')}
        </Button>
      )}
      {button('edit')}
      {button('discard')}
      {button('replace')}
      {isIntroduction && state.matches('saved') && (
        <Text size="sm" c="dimmed">
          {t('plain.inUse')}
        </Text>
      )}
    </Group>
  );
}

export function PlainLanguagePanel({ studyId }: { studyId: string }): ReactNode {
  const { t } = useTranslation(['registry', 'common']);
  const flow = usePlainLanguage(studyId);
  const { state, send, text, source, grades } = flow;
  const { failure, hasSaved, hasUnsaved } = state.context;
  return (
    <Paper component="section" aria-label={t('plain.title')} withBorder p="md">
      <Stack gap="xs">
        <div>
          <Text fw={600}>{t('plain.title')}</Text>
          <Text size="sm" c="dimmed">
            {t('plain.explanation')}
          </Text>
        </div>
        {(hasSaved || hasUnsaved) && (
          <>
            <Textarea
              aria-label={t('plain.text')}
              description={source && t(`plain.source.${source}`)}
              autosize
              minRows={3}
              maxRows={18}
              variant={state.matches('reviewing') ? 'default' : 'filled'}
              readOnly={!state.matches('reviewing')}
              value={text}
              onChange={({ currentTarget }) => flow.type(currentTarget.value)}
            />
            <Group gap="xs">
              <Badge variant="light" color={grades.after <= TARGET_GRADE ? 'green' : 'gray'} tt="none">
                {t('plain.grades', grades)}
              </Badge>
              <Text size="xs" c="dimmed">
                {t('plain.gradeHelp')}
              </Text>
            </Group>
          </>
        )}
        {flow.theirs && (
          <Alert color="orange" title={t('plain.theirs')} py="xs" style={{ whiteSpace: 'pre-line' }}>
            {flow.theirs}
          </Alert>
        )}
        {failure && (
          <Alert color="red" icon={<IconAlertCircle size={18} />} py="xs">
            {describeFailure(failure)}
          </Alert>
        )}
        <Actions flow={flow} />
      </Stack>
      <ConfirmDialog
        opened={state.hasTag('asking')}
        busy={state.matches('replacing')}
        onConfirm={() => send({ type: 'confirm' })}
        onCancel={() => send({ type: 'cancel' })}
        title={t('plain.confirmTitle')}
        confirmLabel={t('plain.confirm')}
      >
        {t('plain.confirmMessage')}
      </ConfirmDialog>
    </Paper>
  );
}
