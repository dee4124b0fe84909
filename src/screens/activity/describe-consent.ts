import type { AuditRecord } from '#contract/activity.ts';
import type { Entry, Wording } from './describe-entry.ts';

const valueOf = ({ changes }: AuditRecord, name: string): unknown => changes.find(({ field }) => field === name)?.after;

function deedOfInvite(
  record: AuditRecord,
): 'invited' | 'registered' | 'declined' | 'wrongBirthDate' | 'stopped' | 'resumed' {
  if (valueOf(record, 'invitedAt')) return 'invited';
  if (valueOf(record, 'registeredAt')) return 'registered';
  if (valueOf(record, 'declinedAt')) return 'declined';
  if (valueOf(record, 'wrongBirthDates')) return 'wrongBirthDate';
  return valueOf(record, 'messagesStoppedAt') ? 'stopped' : 'resumed';
}

function deedOfConsent(
  record: AuditRecord,
): 'signed' | 'attested' | 'recorded' | 'withdrawn' | 'voided' | 'restored' | 'copied' {
  const { before, after } = record.changes.find(({ field }) => field === 'state') ?? {};
  if (after === 'signed' || after === 'withdrawn' || after === 'voided') return after;
  if (after !== 'given') return 'copied';
  if (before === 'withdrawn') return 'restored';
  return valueOf(record, 'signatureId') ? 'attested' : 'recorded';
}

export const CONSENT_DESCRIBERS = {
  dct_invites: (record: AuditRecord, { activity }: Wording): Entry => ({
    title: activity(`consent.${deedOfInvite(record)}`, { study: record.studyName }),
    lines: [],
  }),
  consents: (record: AuditRecord, { activity }: Wording): Entry => ({
    title: activity(`consent.${deedOfConsent(record)}`, { study: record.studyName, version: record.recordName }),
    lines: (['withdrawnOn', 'withdrawalReason', 'voidReason'] as const).flatMap((field) => {
      const after = valueOf(record, field);
      return typeof after === 'string'
        ? [{ label: activity(field === 'withdrawnOn' ? 'consent.date' : 'conduct.fields.reason'), before: '', after }]
        : [];
    }),
  }),
};
