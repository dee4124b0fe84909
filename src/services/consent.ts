import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/consent.ts';
import * as digital from '#contract/digital.ts';
import type { Parsed } from '#contract/endpoint.ts';
import type { Card } from '#domain/boards/card.ts';
import { MAX_SIGNED_COPY_MEGABYTES } from '#domain/consent/consent.ts';
import { call, download } from './api-client.ts';
import { requireFileName, requireSize, whileScanning, type FetchLink, type Sending } from './files.ts';
import { refresh } from './query-client.ts';
import type { Subject } from './submissions.ts';

type Place = Subject & { siteId: string };
const paramsOf = ({ studyId, participantId }: Subject): Subject => ({ studyId, participantId });

/** A board's cards are live, so what the participant does changes the key, and is read at once. */
const keyOf = (what: string, card: Card): unknown[] => [
  'consent',
  what,
  card.cardId,
  card.dctStatus,
  card.consentStatus,
  card.requiresAttention?.status,
];

export const cardConsentQuery = (card: Card): UseQueryOptions<contract.CardConsent> => ({
  queryKey: keyOf('records', card),
  queryFn: ({ signal }) => call(contract.getConsents, { params: paramsOf(card), signal }),
  placeholderData: keepPreviousData,
  staleTime: 0,
  refetchInterval: ({ state }) => whileScanning(state.data?.consents.flatMap(({ copy }) => copy ?? [])),
});

export const invitationQuery = (card: Card): UseQueryOptions<digital.Invitation> => ({
  queryKey: keyOf('invitation', card),
  queryFn: ({ signal }) => call(digital.getDctStatus, { params: { ...paramsOf(card), siteId: card.siteId }, signal }),
  placeholderData: keepPreviousData,
  staleTime: 0,
});

export const consentSubmissionQuery = (
  card: Subject,
  consentId: string,
): UseQueryOptions<contract.ConsentSubmission | null> => ({
  queryKey: ['signedConsent', consentId],
  queryFn: ({ signal }) => call(contract.getConsentSubmission, { params: paramsOf(card), signal }),
  gcTime: 0,
});

/** A refusal may mean that someone else acted first, so the records are read again whatever happens. */
async function written(writing: Promise<unknown>): Promise<void> {
  await writing.finally(() => {
    void refresh('boards', 'encounters', 'activity', 'studies');
    return refresh('consent');
  });
}

export const sendInvite = (
  card: Place,
  query: Parsed<typeof digital.sendDctInvite.query>,
  idempotencyKey: string,
): Promise<void> =>
  written(call(digital.sendDctInvite, { params: { ...paramsOf(card), siteId: card.siteId }, query, idempotencyKey }));

export const scheduleReview = (
  card: Subject,
  body: Parsed<typeof digital.scheduleConsentReview.body>,
  idempotencyKey: string,
): Promise<void> => written(call(digital.scheduleConsentReview, { params: paramsOf(card), body, idempotencyKey }));

export const attestConsent = (card: Subject, signature: string): Promise<void> =>
  written(call(contract.attestConsent, { params: paramsOf(card), body: { signature }, idempotencyKey: signature }));

export const recordPaperConsent = (
  card: Subject,
  body: contract.PaperConsentInput,
  idempotencyKey: string,
): Promise<void> =>
  written(call(contract.recordPaperConsent, { params: paramsOf(card), body, file: undefined, idempotencyKey }));

export async function addSignedCopy(card: Subject, consentId: string, sending: Sending): Promise<void> {
  requireSize(sending.file, MAX_SIGNED_COPY_MEGABYTES);
  requireFileName(sending.file);
  await written(call(contract.addSignedCopy, { ...sending, params: { ...paramsOf(card), consentId } }));
}

export const withdrawConsent = (card: Subject, body: contract.WithdrawalInput, idempotencyKey: string): Promise<void> =>
  written(call(contract.withdrawConsent, { params: paramsOf(card), body, idempotencyKey }));

export const amendConsent = (
  card: Subject,
  consentId: string,
  event: 'void' | 'correct',
  reason: string,
  idempotencyKey: string,
): Promise<void> =>
  written(
    call(event === 'void' ? contract.voidConsent : contract.correctWithdrawal, {
      params: { ...paramsOf(card), consentId },
      body: { reason },
      idempotencyKey,
    }),
  );

export const signedCopyLink =
  (card: Subject, consentId: string): FetchLink =>
  (purpose) =>
    call(contract.getSignedCopyLink, { params: { ...paramsOf(card), consentId }, query: { purpose } });

export const downloadConsentPdf = (card: Subject, consentId: string): Promise<void> =>
  download(contract.getConsentPdf, { params: { ...paramsOf(card), consentId } });

export const studyConsentQuery = (studyId: string): UseQueryOptions<contract.StudyConsent> => ({
  queryKey: ['consent', 'study', studyId],
  queryFn: ({ signal }) => call(contract.getStudyConsent, { params: { studyId }, signal }),
  staleTime: 0,
});

export const affectedQuery = (studyId: string): UseQueryOptions<contract.Affected> => ({
  queryKey: ['reconsent', studyId],
  queryFn: ({ signal }) => call(contract.listReconsentAffected, { params: { studyId }, signal }),
  gcTime: 0,
});

export const addConsentVersion = (
  studyId: string,
  body: contract.ConsentVersionInput,
  idempotencyKey: string,
): Promise<void> => written(call(contract.addConsentVersion, { params: { studyId }, body, idempotencyKey }));

export const setConsentRequired = (studyId: string, isRequired: boolean): Promise<void> =>
  written(call(contract.setConsentRequired, { params: { studyId }, body: { isRequired } }));
