import { sql as raw } from 'kysely';
import type { ParticipantLanguage } from '#domain/digital/invite.ts';
import type { Sql } from '../database/tables.ts';
import { actAsOrganisation } from './member.ts';
import { hashToken } from './tokens.ts';

/** The participant whom a link or a session belongs to, in one study. */
export interface Holder {
  orgId: string;
  inviteId: string;
  cardId: string;
  participantId: string;
  studyId: string;
  siteId: string;
  timeZone: string;
  /** The site's. */
  today: string;
  language: ParticipantLanguage;
  /** Not enrolled, finished, withdrawn, or the study is archived. They can still read, and keep their consent. */
  hasLeft: boolean;
  isConsented: boolean;
  tokenHash: string;
  isExpired: boolean;
}

/** Of a row of `enrolments e`. */
export const HAS_LEFT = raw<boolean>`(e.state = 'notEnrolled' or (select archived from studies where id = e.study_id)
  or exists (select from participations where card_id = e.id and state not in ('onStudy', 'voided')))`;

interface Attempt {
  table: 'participant_links' | 'participant_sessions';
  token: string;
  operation: string;
  /** Takes the card's lock, which staff's changes take too. */
  toChange: boolean;
}

/** Needs the owner's transaction, and narrows it to the holder's organisation. The trail then names the participant as the actor. */
export async function actAsHolder(
  sql: Sql,
  { table, token, operation, toChange }: Attempt,
): Promise<Holder | undefined> {
  const tokenHash = hashToken(token);
  const from = raw`from ${raw.table(table)} t join dct_invites i on i.id = t.invite_id join enrolments e on e.id = i.card_id
    join participants p on p.id = e.participant_id join sites s on s.id = e.site_id join studies study on study.id = e.study_id
    where t.token_hash = ${tokenHash} and not e.is_superseded and p.deleted_at is null and not p.deceased and study.deleted_at is null`;
  if (toChange) await raw`select ${from} for no key update of e`.execute(sql);
  const { rows } = await raw<Holder>`
    select i.org_id, i.id as invite_id, i.card_id, e.participant_id, e.study_id, e.site_id, s.time_zone, i.language, t.token_hash,
      (now() at time zone s.time_zone)::date as today, t.expires_at <= now() as is_expired,
      ${HAS_LEFT} or consent_status(e.id) is not distinct from 'withdrawn' as has_left,
      coalesce(consent_status(e.id) <> 'withdrawn', false) as is_consented,
      set_config('trialhead.correlation', 'participant:' || gen_random_uuid(), true) as correlation
    ${from}`.execute(sql);
  if (rows[0]) await actAsOrganisation(sql, rows[0].orgId, operation);
  return rows[0];
}
