import type { TFunction } from 'i18next';
import type { Change, NamedAuditRecord } from '#contract/activity.ts';
import { FIELD_NAMES } from '#domain/participants/participant.ts';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { id } from '#domain/platform/values.ts';
import type { Line } from '../activity/describe-entry.ts';
import { describeValue } from '../participants/describe-value.ts';

export interface Wording {
  audit: TFunction<'audit'>;
  participants: TFunction<'participants'>;
  language: string;
  timeZone: string;
}

const CODED =
  /^(state|status|fromState|toState|previousState|kind|event|machine|purpose|method|meaning|channel|outcome|list|library|partOfDay|lmsRole|\w+(Type|Method))$/;
/** These hold a code in some tables, and what a person typed in others. */
const SOMETIMES_CODED =
  /^(type|code|codeSystem|phase|language|frequency|scheduleFrequency|repeatUnit|doseForm|doseUnit|routeOfAdministration|eligibleGender|malwareScanResult|withheldBecause|startsAtStep|agreementLink|closureReason|screeningFailureCode|registryStatus|contactAgreement|channels|publishedTooltipLanguages|[A-Z_]+)$/;
const INSTANT = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[.\d]*(Z|[+-]\d\d:\d\d)$/;
const REFERENCE_LENGTH = 8;

function inWords(code: string): string {
  const words = code
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]/g, ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The trail outlives releases, so it can hold a code that has no wording. */
const lookUp = (t: Wording['audit'], key: string, code: string): string =>
  t(key as 'title', { defaultValue: inWords(code) });

export const typeLabel = (t: Wording['audit'], type: string): string => lookUp(t, `types.${type}.label`, type);

export const actorOf = ({ displayName, isByParticipant }: NamedAuditRecord, t: Wording['audit']): string =>
  displayName ?? t(isByParticipant ? 'participant' : 'system');

export function sentenceOf(record: NamedAuditRecord, t: Wording['audit']): string {
  const { action, recordType, recordId, changes, names } = record;
  const hides = changes.some(({ field, after }) => field === 'deletedAt' && after);
  const type = recordType ?? 'other';
  const given = changes.find(({ field }) => field === 'name' || field === 'title')?.after;
  const name = record.recordName ?? record.formName ?? names[recordId ?? ''] ?? given;
  const thing = lookUp(t, `types.${type}.one`, type);
  return t(`sentences.${hides ? 'delete' : action}` as 'sentences.create', {
    defaultValue: t('sentences.other', { who: actorOf(record, t) }),
    who: actorOf(record, t),
    what: typeof name === 'string' ? t('named', { thing, name }) : thing,
    list: typeLabel(t, type),
  });
}

function valueOf(record: NamedAuditRecord, field: string, value: unknown, wording: Wording): string {
  const { audit, participants, timeZone } = wording;
  if (typeof value === 'boolean') return participants(value ? 'yes' : 'no');
  if (typeof value === 'number') return String(value);
  if (Array.isArray(value)) return value.map((item) => valueOf(record, field, item, wording)).join(', ');
  if (typeof value !== 'string') {
    const members = Object.entries(value ?? {}).map(([name, member]) => ({
      name,
      text: valueOf(record, name, member, wording),
    }));
    // A role's permissions are kept under codes.
    const labelOf = (name: string): string =>
      audit(`fields.${name}` as 'title', { defaultValue: lookUp(audit, `values.${name}`, name) });
    return members.flatMap(({ name, text }) => (text ? audit('member', { name: labelOf(name), text }) : [])).join('; ');
  }
  if (value === '[redacted]') return audit('secret');
  if (id.safeParse(value).success)
    return record.names[value] ?? audit('reference', { id: value.slice(0, REFERENCE_LENGTH) });
  if (INSTANT.test(value)) return dateTimeIn(timeZone, new Date(value));
  if (CODED.test(field) && /^\w+$/.test(value)) return lookUp(audit, `values.${value}`, value);
  const mayBeCode = SOMETIMES_CODED.test(field) && /^[\w ]+$/.test(value);
  return mayBeCode ? audit(`values.${value}` as 'title', { defaultValue: value }) : value;
}

/** A new or removed row's links to other rows say nothing unless they have a name, and its place has its own column. */
const isWorthALine = ({ action, names }: NamedAuditRecord, { field, before, after }: Change): boolean =>
  action === 'update' ||
  (field !== 'studyId' &&
    field !== 'siteId' &&
    [before, after].every((value) => !id.safeParse(value).success || String(value) in names));

export function linesOf(record: NamedAuditRecord, wording: Wording): Line[] {
  const { audit, participants, language } = wording;
  return record.changes
    .filter((change) => isWorthALine(record, change))
    .map(({ field, before, after }) => {
      const ofProfile = record.recordType === 'participants' && FIELD_NAMES.find((name) => name === field);
      const say = (value: unknown): string =>
        ofProfile ? describeValue(participants, language, ofProfile, value) : valueOf(record, field, value, wording);
      const label = ofProfile ? participants(`fields.${ofProfile}`) : lookUp(audit, `fields.${field}`, field);
      return { label, before: say(before), after: say(after) };
    })
    .filter(({ before, after }) => before || after);
}
