import { Alert, Button, Group } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '#i18n/describe-failure.ts';
import { AcceptNameButton } from './accept-name-button.tsx';
import { UploadProgress } from './upload-progress.tsx';
import type { Upload } from './use-upload.ts';

export function UploadStatus({
  upload: { state, fileName, percent, cancel, retry, rename },
}: {
  upload: Upload;
}): ReactNode {
  const { t } = useTranslation(['files', 'common']);
  const { failure } = state.context;
  if (state.matches('uploading')) return <UploadProgress fileName={fileName} percent={percent} onCancel={cancel} />;
  if (!failure) return null;
  return (
    <Alert color="red" icon={<IconAlertCircle size={18} />} title={t('uploadFailed', { name: fileName })} py="xs">
      <Group justify="space-between" gap="xs">
        {describeFailure(failure)}
        <AcceptNameButton failure={failure} onAccept={rename} />
        {state.can({ type: 'retry' }) && (
          <Button variant="default" size="compact-sm" onClick={retry}>
            {t('common:retry')}
          </Button>
        )}
      </Group>
    </Alert>
  );
}
