import { Alert, Anchor, Button, Image, Modal, Skeleton, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AGREEMENT_LINK_MINUTES } from '#domain/agreements/agreement.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useFocusReturn } from '../shared/use-focus-return.ts';
import { QR_CODE, useAgreementCode } from './use-agreements.ts';

export default function QrDialog({
  participantId,
  onClose,
}: {
  participantId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['agreements', 'common']);
  const { link, picture, catchUp } = useAgreementCode(participantId);
  const failed = [link, picture].find(({ error }) => error);
  const url = link.data?.url;
  const close = (): void => {
    catchUp();
    onClose();
  };
  useFocusReturn();
  return (
    <Modal opened onClose={close} title={t('qr.title')} withCloseButton={false} centered>
      <Stack align="center" gap="sm" ta="center">
        {failed && <LoadFailed error={failed.error} onRetry={failed.refetch} />}
        {url === null && (
          <Alert color="orange" ta="left">
            {t('qr.noLink')}
          </Alert>
        )}
        {!failed && url !== null && !picture.data && <Skeleton h={QR_CODE.width} w={QR_CODE.width} aria-busy />}
        {url && picture.data && (
          <>
            <Image src={picture.data} alt={t('qr.alt')} w={QR_CODE.width} h={QR_CODE.width} />
            <Text size="sm">
              {link.data?.expiresAt ? t('qr.personal', { minutes: AGREEMENT_LINK_MINUTES }) : t('qr.outside')}
            </Text>
            <Anchor href={url} target="_blank" rel="noreferrer" size="sm">
              {t('qr.openHere')}
            </Anchor>
          </>
        )}
        <Button variant="default" ml="auto" onClick={close}>
          {t(url ? 'common:close' : 'common:cancel')}
        </Button>
      </Stack>
    </Modal>
  );
}
