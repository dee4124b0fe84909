import { sql as raw, type RawBuilder } from 'kysely';
import type { AgreementKind } from '#domain/agreements/agreement.ts';
import { contactStateOf } from '#domain/agreements/contact-state.ts';
import { missingForEnrolment } from '#domain/participants/completeness.ts';
import { matchKeysOf, nameKey } from '#domain/participants/match-keys.ts';
import {
  BLANK_FIELDS,
  FIELD_NAMES,
  type Participant,
  type ParticipantFields,
  type Trial,
  type Unlock,
} from '#domain/participants/participant.ts';
import { searchTextOf, sortNameOf } from '#domain/participants/search.ts';
import { ageOn, dateIn } from '#domain/platform/calendar-date.ts';
import type { Member } from '#server/platform/access/member.ts';
import { ownUnlocks } from './restriction.ts';
import { maySeeStudySite } from './visibility.ts';

const columnOf = (field: string): string => field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const FIELD_COLUMNS = FIELD_NAMES.map((field) => [field, columnOf(field)] as const);

/** A record's own columns and those derived from them, by column name. */
export function toRow(fields: ParticipantFields): Record<string, unknown> {
  const keys = matchKeysOf(fields);
  const row: Record<string, unknown> = {
    is_complete: missingForEnrolment(fields).length === 0,
    sort_name: sortNameOf(fields),
    search_text: searchTextOf(fields),
    name_key: nameKey(keys),
    email_key: keys.email || null,
    health_card_key: keys.healthCardNumber || null,
  };
  for (const [field, column] of FIELD_COLUMNS) row[column] = fields[field];
  return row;
}

export const WRITTEN_COLUMNS = raw.raw(Object.keys(toRow(BLANK_FIELDS)).join(', '));

export type ParticipantRow = Omit<ParticipantFields, 'diagnosis_year'> & {
  participantId: string;
  version: number;
  diagnosisYear: number | null;
  dateAdded: string;
  homeSiteId: string | null;
  homeSite: { name: string; timeZone: string } | null;
  trials: Trial[] | null;
  doNotContact: boolean;
  signedAgreementToContact: AgreementKind | null;
  unlock: Unlock | null;
};

const OWN_COLUMNS = raw.raw(FIELD_COLUMNS.map(([, column]) => `p.${column}`).join(', '));

/** The select list that gives a `ParticipantRow` for `participants p`. */
export function participantColumns(member: Member): RawBuilder<unknown> {
  return raw`p.id as participant_id, p.version, p.created_at as date_added, p.home_site_id, p.do_not_contact, ${OWN_COLUMNS},
    case when p.contact_agreement is not null then (
      select json_build_object('source', a.source, 'participantContactAgreementType', a.type) from contact_agreements a
      where a.participant_id = p.id and a.type = p.contact_agreement and a.deleted_at is null
      order by a.created_at desc limit 1) end as signed_agreement_to_contact,
    case when p.restricted_profile then (
      select json_build_object('code', u.code, 'reason', u.reason, 'timestamp', u.created_at, 'expiresAt', u.expires_at,
        'submittedBy', (select signer_name from signatures where id = u.signature_id))
      from ${ownUnlocks(member)} and u.participant_id = p.id order by u.expires_at desc limit 1) end as unlock,
    (select json_build_object('name', name, 'timeZone', time_zone) from sites where id = p.home_site_id) as home_site,
    (select json_agg(json_build_object('cardId', e.id, 'studyId', e.study_id, 'siteId', e.site_id, 'state', e.state,
        'participationState', (select state from participations where card_id = e.id),
        'subjectId', e.subject_id, 'studyName', (select trial_name from studies where id = e.study_id),
        'siteName', (select name from sites where id = e.site_id)) order by e.created_at)
      from enrolments e where e.participant_id = p.id and ${maySeeStudySite(member, 'e')}) as trials`;
}

/** Whole, even if locked. Whatever goes into a reply must pass through `withhold`. */
export function toParticipants(member: Member, rows: readonly ParticipantRow[]): Participant[] {
  const now = new Date();
  const todays = new Map<string, string>();
  const todayIn = (timeZone: string): string => {
    const today = todays.get(timeZone) ?? dateIn(timeZone, now);
    todays.set(timeZone, today);
    return today;
  };
  const isMine = ({ studyId, siteId }: Trial): boolean =>
    member.grants.studySites.some((mine) => mine.studyId === studyId && mine.siteId === siteId);
  return rows.map((row) => {
    const fields = Object.assign(row, { diagnosis_year: row.diagnosisYear });
    const missingFields = missingForEnrolment(fields).map(({ field }) => field);
    const trials = row.trials ?? [];
    const contactAgreement = row.signedAgreementToContact?.participantContactAgreementType ?? null;
    return Object.assign(fields, {
      contactableByAnyStudy:
        contactStateOf({ contactAgreement, deceased: row.deceased, doNotContact: row.doNotContact }) === 'anyStudy',
      age: row.dob ? ageOn(row.dob, row.deceasedOn ?? todayIn(row.homeSite?.timeZone ?? member.timeZone)) : null,
      redacted: row.restrictedProfile && !row.unlock,
      incomplete: missingFields.length > 0,
      missingFields,
      homeSiteName: row.homeSite?.name ?? null,
      inMyStudies: trials.some(isMine),
      trials,
    });
  });
}
