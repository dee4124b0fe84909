import { Button, Group, Image, Modal, Stack, Text, TextInput } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_IMAGE_DESCRIPTION, MAX_IMAGE_MEGABYTES, WIDGET_IMAGE_TYPES } from '#domain/dashboards/widgets.ts';
import { ChooseFileButton } from '../../files/choose-file-button.tsx';
import { UploadStatus } from '../../files/upload-status.tsx';
import { useFocusReturn } from '../../shared/use-focus-return.ts';
import { useImageDownload, useWidgetImage, type WidgetProps } from '../use-dashboard.ts';
import { useImageUpload, type SettingPlace } from '../use-settings.ts';
import { Awaited, Nothing, WidgetCard } from './widget-card.tsx';

function UploadDialog(place: SettingPlace): ReactNode {
  const { t } = useTranslation(['dashboards', 'files']);
  const [description, setDescription] = useState('');
  const upload = useImageUpload(place, description);
  const isBusy = !upload.state.can({ type: 'choose' });
  useFocusReturn();
  return (
    <Modal opened title={t('image.title')} onClose={place.onClose}>
      <Stack>
        <TextInput
          label={t('image.caption')}
          description={t('image.captionHint')}
          maxLength={MAX_IMAGE_DESCRIPTION}
          value={description}
          disabled={isBusy}
          onChange={({ currentTarget }) => setDescription(currentTarget.value)}
          data-autofocus
        />
        <UploadStatus upload={upload} />
        <Group gap="xs">
          <ChooseFileButton
            accept={WIDGET_IMAGE_TYPES.join(',')}
            onChoose={upload.choose}
            disabled={isBusy}
            leftSection={<IconUpload size={16} aria-hidden />}
          >
            {t('files:choose.image')}
          </ChooseFileButton>
          <Text size="xs" c="dimmed">
            {t('image.limit', { megabytes: MAX_IMAGE_MEGABYTES })}
          </Text>
        </Group>
      </Stack>
    </Modal>
  );
}

function Picture({ studyId, widgetId }: { studyId: string | undefined; widgetId: string }): ReactNode {
  const { t } = useTranslation('dashboards');
  const query = useWidgetImage(studyId, widgetId);
  const downloading = useImageDownload(studyId, widgetId);
  const [isUnreadable, setUnreadable] = useState(false);
  if (!query.data) return <Awaited query={query} />;
  const { url, description, fileName } = query.data;
  const { pathname, search } = new URL(url);
  return (
    <Stack component="figure" m={0} gap={6}>
      {isUnreadable ? (
        <Stack align="center" gap={0}>
          <Nothing>{t('image.unreadable', { fileName })}</Nothing>
          <Button variant="default" {...downloading}>
            {t('image.download')}
          </Button>
        </Stack>
      ) : (
        <Image
          src={pathname + search}
          alt={description ? '' : fileName}
          mah={480}
          fit="contain"
          radius="md"
          onError={() => setUnreadable(true)}
        />
      )}
      {description && (
        <Text component="figcaption" size="xs" c="dimmed">
          {description}
        </Text>
      )}
    </Stack>
  );
}

export function ImageWidget({ studyId, dashboard: { widgetId }, mayEdit }: WidgetProps): ReactNode {
  const { t } = useTranslation('dashboards');
  return (
    <WidgetCard type="image" settings={mayEdit && ((onClose) => <UploadDialog studyId={studyId} onClose={onClose} />)}>
      {widgetId ? (
        <Picture key={widgetId} studyId={studyId} widgetId={widgetId} />
      ) : (
        <Nothing>{t('image.empty')}</Nothing>
      )}
    </WidgetCard>
  );
}
