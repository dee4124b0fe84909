import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import {
  paperConsentInput,
  withdrawalInput,
  type CardConsent,
  type ConsentSubmission,
  type WithdrawalInput,
} from '#contract/consent.ts';
import type { Invitation } from '#contract/digital.ts';
import type { Card } from '#domain/boards/card.ts';
import type { Consent, ConsentEvent } from '#domain/consent/consent.ts';
import {
  DCT_STATUS_OF,
  type Channel,
  type DctEvent,
  type DctState,
  type ParticipantLanguage,
} from '#domain/digital/invite.ts';
import { faultsIn } from '#domain/platform/faults.ts';
import { consentLifecycle } from '#machines/lifecycles/consent.ts';
import { dctStatusLifecycle } from '#machines/lifecycles/dct-status.ts';
import { nextState } from '#machines/lifecycles/next-state.ts';
import * as service from '#services/consent.ts';
import type { FetchLink } from '#services/files.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useUpload, type Upload } from '../files/use-upload.ts';
import { useAccount } from '../session/use-account.ts';
import { useDownload, type DownloadButton } from '../shared/use-download.ts';
import type { EditRecord } from '../shared/use-edit-record.ts';
import { useNewRecord } from '../shared/use-new-record.ts';
import { useSign, type SignFlow } from '../signatures/use-sign.ts';

export const useCardConsent = (card: Card): UseQueryResult<CardConsent> => useQuery(service.cardConsentQuery(card));
export const useInvitation = (card: Card): UseQueryResult<Invitation> => useQuery(service.invitationQuery(card));

export const consentCan = ({ state }: Consent, type: ConsentEvent): boolean =>
  nextState(consentLifecycle, state, {}, { type }) !== undefined;

export function invitationCan({ dctStatus }: Invitation, type: DctEvent): boolean {
  const state = (Object.keys(DCT_STATUS_OF) as DctState[]).find((one) => DCT_STATUS_OF[one] === dctStatus);
  return nextState(dctStatusLifecycle, state ?? 'notRegistered', { hasConsent: false }, { type }) !== undefined;
}

interface InviteValues {
  preferredContact: Channel | 'BOTH';
  language: ParticipantLanguage;
  isRequested: boolean;
}

export function useInvite(
  card: Card,
  { person, channels, language }: Invitation,
  onClose: () => void,
): EditRecord<InviteValues> {
  const { t, i18n } = useTranslation('consent');
  const prefersSms = channels.length > 0 ? channels[0] === 'SMS' : person.preferredContactType === 'SMS';
  const single = person.hasMobile && (prefersSms || !person.hasEmail) ? 'SMS' : 'EMAIL';
  return useNewRecord<InviteValues>({
    draftName: `invite-${card.cardId}`,
    initial: {
      preferredContact: channels.length > 1 && person.hasEmail && person.hasMobile ? 'BOTH' : single,
      language: language ?? (i18n.language === 'fr' ? 'fr' : 'en'),
      isRequested: false,
    },
    faultsOf: () => [],
    save: (values, key) => service.sendInvite(card, values, key),
    savedMessage: t('invite.done'),
    onClose,
  });
}

type PaperValues = Record<keyof typeof paperConsentInput.shape, string>;

export function usePaperConsent(
  card: Card,
  { versions, today }: CardConsent,
  onClose: () => void,
): EditRecord<PaperValues> {
  const { t } = useTranslation('consent');
  const { userId } = useAccount();
  return useNewRecord({
    draftName: `paper-consent-${card.cardId}`,
    initial: {
      consentVersionId: versions[0]?.consentVersionId ?? '',
      consentedOn: today,
      obtainedBy: userId,
      representativeName: '',
      representativeRelationship: '',
    },
    faultsOf: (values) => faultsIn(paperConsentInput, values),
    save: (values, key) => service.recordPaperConsent(card, values, key),
    savedMessage: t('paper.done'),
    onClose,
  });
}

export function useWithdrawal(card: Card, today: string, onClose: () => void): EditRecord<WithdrawalInput> {
  const { t } = useTranslation('consent');
  return useNewRecord({
    draftName: `withdrawal-${card.cardId}`,
    initial: { withdrawnOn: today, reason: '' },
    faultsOf: (values) => faultsIn(withdrawalInput, values),
    save: (values, key) => service.withdrawConsent(card, values, key),
    savedMessage: t('withdraw.done'),
    onClose,
  });
}

export function useAmendment(
  card: Card,
  consentId: string,
  event: 'void' | 'correct',
  onClose: () => void,
): EditRecord<{ reason: string }> {
  const { t } = useTranslation('consent');
  return useNewRecord({
    draftName: `consent-${event}-${consentId}`,
    initial: { reason: '' },
    faultsOf: (values) => faultsIn(withdrawalInput.pick({ reason: true }), values),
    save: ({ reason }, key) => service.amendConsent(card, consentId, event, reason, key),
    savedMessage: t(`${event}.done`),
    onClose,
  });
}

export function useAttestation(
  card: Card,
  { consentId, contentHash }: Consent,
  onClose: () => void,
): { flow: SignFlow; signed: UseQueryResult<ConsentSubmission | null> } {
  const { t } = useTranslation('consent');
  const signed = useQuery(service.consentSubmissionQuery(card, consentId));
  const flow = useSign({
    signable: { meaning: 'attestConsent', consentId, contentHash: contentHash ?? '' },
    // Nobody attests what they have not been shown.
    isComplete: signed.data?.consentId === consentId,
    act: (signature) => service.attestConsent(card, signature),
    onClose: (isSigned) => {
      if (isSigned) toastSuccess(t('attest.done'));
      onClose();
    },
  });
  return { flow, signed };
}

export function useConsentFiles(
  card: Card,
  consentId: string,
): { pdf: DownloadButton; upload: Upload; fetchLink: FetchLink } {
  return {
    pdf: useDownload(() => service.downloadConsentPdf(card, consentId)),
    upload: useUpload((sending) => service.addSignedCopy(card, consentId, sending)),
    fetchLink: service.signedCopyLink(card, consentId),
  };
}
