import { sql as raw, type RawBuilder, type UpdateObject } from 'kysely';
import { allows, atStudySite } from '#domain/access/permissions.ts';
import type { Card } from '#domain/boards/card.ts';
import type { EnrolmentFacts } from '#domain/boards/enrolment.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { readConsentStatus } from '../digital/store.ts';
import { announce } from './announce.ts';
import { CARD_COLUMNS, cardJoins, toCard, type CardRow } from './cards.ts';
import { readBoardSetup, type BoardSetup } from './options.ts';

export type CardAddress = { studyId: string } & ({ siteId: string; cardId: string } | { participantId: string });
export type CardChanges = UpdateObject<Tables, 'enrolments'>;

export interface LockedCard
  extends EnrolmentFacts, Pick<Card, 'cardId' | 'studyId' | 'siteId' | 'state' | 'subjectId' | 'version'> {
  columnId: string | null;
  updatedBy: string | null;
  setup: BoardSetup;
}

/** The study and the person are locked too, so that the columns and the facts still hold when the change commits. */
export async function lockCard({ sql, member }: RequestScope, address: CardAddress): Promise<LockedCard> {
  const which =
    'cardId' in address
      ? raw`e.id = ${address.cardId} and e.site_id = ${address.siteId}`
      : raw`e.participant_id = ${address.participantId}`;
  const { rows } = await raw<Omit<LockedCard, 'setup'>>`
    select e.id as card_id, e.study_id, e.site_id, e.state, e.previous_state, e.column_id, e.subject_id, e.version, e.updated_by,
      e.screening_failure, not p.is_complete as incomplete, p.deceased
    from enrolments e join participants p on p.id = e.participant_id
    where e.study_id = (select id from studies where id = ${address.studyId} for share) and ${which} and not e.is_superseded
    for no key update of e for share of p`.execute(sql);
  const card = found(rows.find((row) => allows(member.grants, atStudySite(), row)));
  const setup = await readBoardSetup(sql, card.studyId);
  const lacksConsent = setup.requiresConsent && (await readConsentStatus(sql, card.cardId)) !== 'given';
  return { ...card, lacksConsent, setup };
}

/** Refuses a change to an archived study, or one that was decided on an older version of the card. */
export async function requireChangeable({ sql }: RequestScope, card: LockedCard, version?: number): Promise<void> {
  if (card.setup.archived) throw new Problem(409, 'StudyArchived');
  if (version === undefined || version === card.version) return;
  if (version > card.version) throw new Problem(409, 'VersionUnknown', { version });
  const winner = await sql
    .selectFrom('users')
    .select(['firstName', 'lastName'])
    .where('id', '=', card.updatedBy)
    .executeTakeFirst();
  const extensions = { current: { state: card.state, version: card.version } };
  if (!winner) throw new Problem(409, 'Conflict', undefined, extensions);
  throw new Problem(409, 'CardChanged', { name: `${winner.firstName} ${winner.lastName}` }, extensions);
}

/** `alongside` is another write, to make in the same statement. */
export async function saveCard(
  scope: RequestScope,
  card: LockedCard,
  changes: CardChanges,
  alongside: RawBuilder<unknown> = raw`select`,
): Promise<Card> {
  const update = scope.sql
    .updateTable('enrolments')
    .set({ ...changes, version: card.version + 1, updatedBy: scope.member.userId })
    .where('id', '=', card.cardId)
    .returningAll();
  const { rows } = await raw<CardRow>`
    with alongside as (${alongside}), e as (${update})
    select ${CARD_COLUMNS} from e ${cardJoins(scope.member)}`.execute(scope.sql);
  const saved = toCard(found(rows[0]), card.setup);
  announce(scope, [saved]);
  return saved;
}
