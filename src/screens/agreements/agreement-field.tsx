import { Alert, Button, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { IconAlertCircle, IconUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_AGREEMENT_MEGABYTES } from '#domain/agreements/agreement.ts';
import { AGREEMENT_TYPES } from '#domain/agreements/contact-state.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { ChooseFileButton } from '../files/choose-file-button.tsx';
import { UploadProgress } from '../files/upload-progress.tsx';
import type { AgreementUpload } from './use-agreement-upload.ts';

const scrollIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'center' });

function Status({ upload: { state, send, fileName, percent } }: { upload: AgreementUpload }): ReactNode {
  const { t } = useTranslation(['agreements', 'files', 'common']);
  const { failure } = state.context;
  const button = (type: 'retry' | 'remove', label: string): ReactNode =>
    state.can({ type }) && (
      <Button variant="default" size="compact-sm" flex="none" onClick={() => send({ type })}>
        {label}
      </Button>
    );
  if (state.matches('waiting')) {
    return (
      <Group gap="xs">
        <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
          {t('waiting', { name: fileName })}
        </Text>
        {button('remove', t('removeFile'))}
      </Group>
    );
  }
  if (state.matches('uploading'))
    return <UploadProgress fileName={fileName} percent={percent} onCancel={() => send({ type: 'cancel' })} />;
  if (!failure || state.matches('misnamed')) return null;
  return (
    <Alert key={failure.code} ref={scrollIntoView} color="red" icon={<IconAlertCircle size={18} />} py="xs">
      <Group gap="xs">
        {describeFailure(failure)}
        {button('retry', t('common:retry'))}
        {button('remove', t('removeFile'))}
      </Group>
    </Alert>
  );
}

export function AgreementField({ upload }: { upload: AgreementUpload }): ReactNode {
  const { t } = useTranslation(['agreements', 'files']);
  const { state, send, fileName } = upload;
  const { type, isReplacing, failure } = state.context;
  const cancel = (): void => send({ type: 'cancel' });
  const question = isReplacing ? 'replace' : 'add';
  return (
    <Stack gap="xs" data-wide>
      <Group gap="xs" align="flex-end">
        {!isReplacing && (
          <NativeSelect
            label={t('type')}
            flex="0 1 340px"
            data={['', ...AGREEMENT_TYPES.map((value) => ({ value, label: t(`types.${value}`) }))]}
            value={type ?? ''}
            disabled={!state.can({ type: 'chooseType', agreementType: type })}
            onChange={({ target }) =>
              send({ type: 'chooseType', agreementType: AGREEMENT_TYPES.find((one) => one === target.value) ?? null })
            }
          />
        )}
        <ChooseFileButton
          accept="application/pdf,.pdf"
          leftSection={<IconUpload size={16} aria-hidden />}
          loading={state.matches('checking')}
          disabled={!state.can({ type: 'choose' })}
          onChoose={upload.choose}
        >
          {t(`${question}.action`)}
        </ChooseFileButton>
      </Group>
      <Text size="xs" c="dimmed">
        {t('limits', { megabytes: MAX_AGREEMENT_MEGABYTES })}{' '}
        {!state.context.isOnBoard && !isReplacing && t('areaOnlyOnBoard')}
      </Text>
      <Status upload={upload} />
      {failure && state.matches('misnamed') && (
        <ConfirmDialog
          opened
          isHarmless
          busy={false}
          title={t('misnamed')}
          confirmLabel={t('acceptName')}
          onConfirm={upload.acceptName}
          onCancel={cancel}
        >
          {describeFailure(failure)}
        </ConfirmDialog>
      )}
      {state.matches('confirming') && (
        <ConfirmDialog
          opened
          isHarmless
          busy={false}
          title={t(`${question}.title`)}
          confirmLabel={t('proceed')}
          onConfirm={() => send({ type: 'proceed' })}
          onCancel={cancel}
        >
          {t(`${question}.message`, { name: fileName, type: type && t(`types.${type}`) })}
        </ConfirmDialog>
      )}
    </Stack>
  );
}
