import type { TFunction } from 'i18next';
import type { AuditRecord, Change } from '#contract/activity.ts';
import type { EnrolmentState } from '#domain/boards/enrolment.ts';
import type { FailureCode } from '#domain/boards/failure-codes.ts';
import type { Contact } from '#domain/contacts/contact.ts';
import type { BoardOption } from '#domain/boards/options.ts';
import { FIELD_NAMES } from '#domain/participants/participant.ts';
import { contactLabel, reasonLabel, sourceLabel, statusLabel } from '../boards/labels.ts';
import { describeValue } from '../participants/describe-value.ts';
import { CONDUCT_DESCRIBERS } from './describe-conduct.ts';
import { CONSENT_DESCRIBERS } from './describe-consent.ts';
import { FILE_DESCRIBERS } from './describe-files.ts';
import { FORM_DESCRIBERS } from './describe-forms.ts';
import { MEETING_DESCRIBERS } from './describe-meetings.ts';
import { describeAgreement, describeContactScope, describeTherapy } from './describe-profile-parts.ts';

export interface Wording {
  profile: TFunction<'profile'>;
  activity: TFunction<'activity'>;
  participants: TFunction<'participants'>;
  boards: TFunction<'boards'>;
  language: string;
  options: readonly BoardOption[];
}

export interface Line {
  label: string;
  before: string;
  after: string;
}

export interface Entry {
  title: string;
  lines: Line[];
}

const changeTo = (record: AuditRecord, name: string): Change | undefined =>
  record.changes.find(({ field }) => field === name);

function describeProfile(record: AuditRecord, { activity, participants, profile, language }: Wording): Entry {
  if (record.action === 'create')
    return { title: activity(changeTo(record, 'importBatchId') ? 'imported' : 'added'), lines: [] };
  if (changeTo(record, 'deletedAt')) return { title: activity('deleted'), lines: [] };
  if (changeTo(record, 'contactAgreement')) return describeContactScope(record, { profile });
  const objection = changeTo(record, 'doNotContact');
  if (objection) return { title: activity(objection.after ? 'contactStopped' : 'contactResumed'), lines: [] };
  const lines = FIELD_NAMES.flatMap((field) => {
    const change = changeTo(record, field);
    const say = (value: unknown): string => describeValue(participants, language, field, value);
    return change
      ? [{ label: participants(`fields.${field}`), before: say(change.before), after: say(change.after) }]
      : [];
  });
  return { title: activity('edited'), lines };
}

const CARD_FIELDS = [
  'subjectId',
  'columnId',
  'statusId',
  'sourceId',
  'screeningFailure',
  'screeningFailureCode',
  'screeningFailureReason',
  'notEnrolledReasonId',
  'notEnrolledNote',
] as const;
const OPTION_LABELS: Partial<Record<string, typeof statusLabel>> = {
  statusId: statusLabel,
  sourceId: sourceLabel,
  notEnrolledReasonId: reasonLabel,
};

function describeCard(record: AuditRecord, { activity, participants, boards, options }: Wording): Entry {
  const isNew = record.action === 'create';
  const lines = CARD_FIELDS.filter((field) => !isNew || field === 'sourceId' || field === 'subjectId').flatMap(
    (field) => {
      const change = changeTo(record, field);
      const say = (value: unknown): string => {
        const option = options.find(({ id }) => id === value);
        if (option) return OPTION_LABELS[field]?.(option, boards) ?? option.title;
        if (field === 'screeningFailureCode' && value) return boards(`failureCodes.${value as FailureCode}`);
        if (typeof value === 'boolean') return participants(value ? 'yes' : 'no');
        return typeof value === 'string' ? value : '';
      };
      return change ? [{ label: activity(`card.${field}`), before: say(change.before), after: say(change.after) }] : [];
    },
  );
  const place = { study: record.studyName, site: record.siteName };
  const move = changeTo(record, 'state');
  const stage = (state: unknown): string => boards(`stage.${state as EnrolmentState}`);
  if (isNew) return { title: activity('assigned', place), lines };
  return {
    title: move
      ? activity('moved', { ...place, from: stage(move.before), to: stage(move.after) })
      : activity(changeTo(record, 'ownerId') ? 'ownerChanged' : 'cardEdited', place),
    lines,
  };
}

function describeContact(record: AuditRecord, { activity, boards }: Wording): Entry {
  const contact = Object.fromEntries(record.changes.map(({ field, after }) => [field, after])) as Contact;
  return {
    title: record.action === 'create' ? contactLabel(contact, boards) : activity('contactWithdrawn'),
    lines: [],
  };
}

/** By the table that changed. */
const DESCRIBERS: Partial<Record<string, (record: AuditRecord, wording: Wording) => Entry>> = {
  participants: describeProfile,
  therapies: describeTherapy,
  contact_agreements: describeAgreement,
  enrolments: describeCard,
  contact_attempts: describeContact,
  ...MEETING_DESCRIBERS,
  ...FILE_DESCRIBERS,
  ...FORM_DESCRIBERS,
  ...CONDUCT_DESCRIBERS,
  ...CONSENT_DESCRIBERS,
  participant_merges: ({ action }, { activity }) => ({
    title: activity(action === 'create' ? 'merged' : 'mergeUndone'),
    lines: [],
  }),
  distinct_people: (_, { activity }) => ({ title: activity('markedDistinct'), lines: [] }),
  profile_unlocks: (_, { activity }) => ({ title: activity('unlocked'), lines: [] }),
};

/** One audit record, in a coordinator's words. */
export function describeEntry(record: AuditRecord, wording: Wording): Entry {
  const describe = record.redacted ? undefined : DESCRIBERS[record.recordType ?? ''];
  return describe?.(record, wording) ?? { title: wording.activity('other'), lines: [] };
}
