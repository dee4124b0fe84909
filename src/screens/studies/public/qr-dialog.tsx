import { Alert, Anchor, Button, Image, Modal, Skeleton, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isPublic, nctIdOf } from '#domain/studies/rules.ts';
import type { StudyRecord } from '#domain/studies/study.ts';
import { useFocusReturn } from '../../shared/use-focus-return.ts';
import { usePreview, useQrCode } from './use-preview.ts';

const SIZE = 260;

function QrCode({ study, nctId }: { study: StudyRecord; nctId: string }): ReactNode {
  const { t } = useTranslation('studies');
  const preview = usePreview(study.studyId);
  const address = preview.data?.address;
  const { data: picture, error } = useQrCode(address);
  if (error ?? preview.error) return <Alert color="red">{t('qr.failed')}</Alert>;
  if (!picture) return <Skeleton h={SIZE} w={SIZE} mx="auto" aria-busy />;
  return (
    <Stack align="center" gap="sm">
      {!isPublic(study) && <Alert color="orange">{t('qr.notPublic')}</Alert>}
      <Image src={picture} alt={t('qr.alt', { name: study.trialName })} w={SIZE} h={SIZE} />
      <Anchor href={address} target="_blank" size="xs" ta="center" style={{ overflowWrap: 'anywhere' }}>
        {address}
      </Anchor>
      <Button
        component="a"
        href={picture}
        download={`${nctId}.png`}
        leftSection={<IconDownload size={16} aria-hidden />}
      >
        {t('qr.download')}
      </Button>
    </Stack>
  );
}

export default function QrDialog({ study, onClose }: { study: StudyRecord; onClose: () => void }): ReactNode {
  const { t } = useTranslation('studies');
  const nctId = nctIdOf(study);
  useFocusReturn();
  return (
    <Modal opened onClose={onClose} title={t('qr.title')} centered>
      {nctId ? <QrCode study={study} nctId={nctId} /> : <Text>{t('qr.needsNctId')}</Text>}
    </Modal>
  );
}
