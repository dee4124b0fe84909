import { sql as raw } from 'kysely';
import type { PaperConsentInput, WithdrawalInput } from '#contract/consent.ts';
import { fileNameFault, tidyFileName } from '#domain/files/file-name.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import type { RequestScope, UploadedFile } from '#server/platform/http/route.ts';
import { readReview } from '../digital/review.ts';
import { readInvite, stepInvite } from '../digital/store.ts';
import { requirePdf } from '../files/pdf.ts';
import { recordFile } from '../files/store.ts';
import { messageParticipant } from '../messages/send.ts';
import { spendSignature } from '../signatures/signing.ts';
import type { StudyCard } from '../submissions/assign.ts';
import { readEncounter } from '../visits/encounter-store.ts';
import { readParticipation } from '../visits/participation-store.ts';
import { endParticipation, stopVisits } from '../visits/participation.ts';
import { recordActualDate } from '../visits/status.ts';
import { addConsent, readConsents, readSiteStaff, readVersions, stepConsent, type ConsentRow } from './store.ts';

/* The card must be locked for everything here. */

function requireHappened(field: string, date: string, { today }: StudyCard): void {
  if (date > today) throw invalidInput([{ field, code: 'ConsentDateInFuture', params: { today } }]);
}

export async function keepCopy(scope: RequestScope, card: StudyCard, file: UploadedFile): Promise<string> {
  const { participantId, studyId, siteId } = card;
  requirePdf(file.bytes);
  const fault = fileNameFault(file.name);
  if (fault) throw new Problem(400, fault.code, fault.params);
  const facts = { contentType: 'application/pdf', participantId, studyId, siteId };
  return (await recordFile(scope, { ...file, name: tidyFileName(file.name) }, facts)).id;
}

export async function recordOnPaper(
  scope: RequestScope,
  card: StudyCard,
  paper: PaperConsentInput,
  file: UploadedFile | undefined,
): Promise<void> {
  const { sql } = scope;
  const { cardId, participantId, studyId, siteId } = card;
  const version = (await readVersions(sql, studyId)).find((one) => one.consentVersionId === paper.consentVersionId);
  if (!version) throw new Problem(409, 'ConsentVersionUnknown');
  requireHappened('consentedOn', paper.consentedOn, card);
  if (paper.consentedOn < version.versionDate)
    throw invalidInput([
      {
        field: 'consentedOn',
        code: 'ConsentBeforeVersion',
        params: { label: version.label, date: version.versionDate },
      },
    ]);
  if (!paper.representativeName !== !paper.representativeRelationship)
    throw invalidInput([
      { field: paper.representativeName ? 'representativeRelationship' : 'representativeName', code: 'Required' },
    ]);
  if (!(await readSiteStaff(sql, card)).some(({ userId }) => userId === paper.obtainedBy))
    throw invalidInput([{ field: 'obtainedBy', code: 'ConsentStaffUnknown' }]);
  const isRepeat = (await readConsents(sql, cardId)).some(
    ({ state, consentVersionId, consentedOn }) =>
      state === 'given' && consentVersionId === paper.consentVersionId && consentedOn === paper.consentedOn,
  );
  if (isRepeat) throw new Problem(409, 'ConsentAlreadyRecorded');
  const fileId = file && (await keepCopy(scope, card, file));
  const consent = await addConsent(sql, { ...paper, cardId, participantId, studyId, siteId, fileId, method: 'paper' });
  await stepConsent(sql, consent, 'confirm');
}

const pendingOf = (consents: ConsentRow[]): ConsentRow | undefined => consents.find(({ state }) => state === 'signed');

export async function attest(scope: RequestScope, { cardId }: StudyCard, signature: string): Promise<void> {
  const { sql, member } = scope;
  const review = await readReview(sql, cardId);
  await stepInvite(sql, cardId, 'attest');
  const consent = found(pendingOf(await readConsents(sql, cardId)));
  const { consentId, contentHash } = consent;
  const { signatureId } = await spendSignature(scope, signature, {
    meaning: 'attestConsent',
    consentId,
    contentHash: contentHash ?? '',
  });
  await stepConsent(sql, consent, 'confirm', { signatureId, obtainedBy: member.userId });
  await messageParticipant(scope, { inviteId: found(await readInvite(sql, cardId)).id, kind: 'consentCopy' });
  const visit = review && (await readEncounter(scope, review.encounterId));
  if (visit?.state === 'scheduled' && visit.bookedDate && visit.bookedDate <= visit.today && !visit.hasLeft)
    await recordActualDate(sql, visit, 'complete', { actualDate: visit.bookedDate });
}

export async function setAside(sql: Sql, consent: ConsentRow, voidReason: string): Promise<void> {
  await stepConsent(sql, consent, 'void', { voidReason });
  if (consent.state === 'signed') await stepInvite(sql, consent.cardId, 'sendBack');
}

export async function withdraw(sql: Sql, card: StudyCard, { withdrawnOn, reason }: WithdrawalInput): Promise<void> {
  const consents = await readConsents(sql, card.cardId);
  const consent = consents.find(({ state }) => state === 'given' || state === 'withdrawn');
  if (!consent) throw new Problem(409, 'NoConsentInForce');
  await stepConsent(sql, consent, 'withdraw', { withdrawnOn, withdrawalReason: reason });
  requireHappened('withdrawnOn', withdrawnOn, card);
  if (withdrawnOn < consent.consentedOn)
    throw invalidInput([
      { field: 'withdrawnOn', code: 'WithdrawalBeforeConsent', params: { date: consent.consentedOn } },
    ]);
  const pending = pendingOf(consents);
  if (pending) await setAside(sql, pending, reason);
  const person = await readParticipation(sql, card.cardId);
  if (person?.state !== 'onStudy') return stopVisits(sql, card.cardId, withdrawnOn);
  // Word of a withdrawal can come after a later visit, and must be recorded all the same.
  const { rows } = await raw<{ date: string }>`
    select greatest(max(actual_date), ${person.enrolledOn}::date, ${withdrawnOn}::date) as date
    from encounters where card_id = ${card.cardId}`.execute(sql);
  return endParticipation(sql, person, 'withdraw', found(rows[0]).date, reason);
}
