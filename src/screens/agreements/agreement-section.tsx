import { Skeleton, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Agreement } from '#domain/agreements/agreement.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Section } from '#ui/section.tsx';
import { useParticipantRights } from '../participants/use-participant-rights.ts';
import { AgreementField } from './agreement-field.tsx';
import { AgreementRow } from './agreement-row.tsx';
import { useAgreementUpload } from './use-agreement-upload.ts';
import { useAgreements } from './use-agreements.ts';

function Uploader({ participantId, stored }: { participantId: string; stored: Agreement | undefined }): ReactNode {
  return <AgreementField upload={useAgreementUpload({ participantId: () => participantId, stored })} />;
}

export function AgreementSection({ participantId }: { participantId: string }): ReactNode {
  const { t } = useTranslation(['agreements', 'files']);
  const { mayEdit } = useParticipantRights();
  const { data: agreements, error, refetch } = useAgreements(participantId);
  const stored = agreements?.find(({ source }) => source === 'UPLOAD');
  // An agreement given online already covers any study, so no form could add to it.
  const needsForm = stored !== undefined || agreements?.length === 0;
  return (
    <Section title={t('title')}>
      {!agreements && (
        <div data-wide>{error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={80} aria-busy />}</div>
      )}
      {agreements?.map((agreement) => (
        <AgreementRow key={agreement.id} participantId={participantId} agreement={agreement} />
      ))}
      {!mayEdit && agreements?.length === 0 && (
        <Text size="sm" c="dimmed" data-wide>
          {t('none')}
        </Text>
      )}
      {mayEdit && needsForm && <Uploader key={`upload-${stored?.id}`} participantId={participantId} stored={stored} />}
    </Section>
  );
}
