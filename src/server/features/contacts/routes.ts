import { sql as raw } from 'kysely';
import * as contract from '#contract/contacts.ts';
import { atStudySite } from '#domain/access/permissions.ts';
import { obstacleToContact } from '#domain/contacts/contact.ts';
import { MAY_RESUME_CONTACT } from '#domain/contacts/rights.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import { requirePermission } from '#server/platform/access/member.ts';
import { giveReason } from '#server/platform/audit/events.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { findSubject } from '../activity/store.ts';
import { announcePerson } from '../boards/announce.ts';
import { readCard } from '../boards/cards.ts';
import { lockCard, requireChangeable } from '../boards/locked-card.ts';
import { listOwners } from '../boards/owners.ts';
import { requireUnlocked } from '../participants/restriction.ts';
import { lockParticipants, requireOpenProfile } from '../participants/store.ts';
import { maySeeStudySite } from '../participants/visibility.ts';

export const contactRoutes: Route[] = [
  route(contract.listContacts, async (scope, { params: { participantId }, query: { page, size } }) => {
    requireUnlocked(found(await findSubject(scope, participantId)));
    const { rows } = await raw<contract.LoggedContact & { total: number }>`
      select a.id as contact_id, a.method, a.outcome, a.created_at as time, a.created_by as user_id, a.withdrawn_at is not null as is_withdrawn,
        (select first_name || ' ' || last_name from users where id = a.created_by) as user_name, shown.*, count(*) over () as total
      from contact_attempts a left join lateral (
        select a.study_id, a.site_id, a.call_back_on, a.note, (select trial_name from studies where id = a.study_id) as study_name
        where ${maySeeStudySite(scope.member, 'a')}
      ) shown on true
      where a.participant_id = ${participantId} order by a.created_at desc limit ${size} offset ${page * size}`.execute(
      scope.sql,
    );
    if (rows.length > 0) scope.audit({ action: 'view', recordType: 'contact_attempts', participantId });
    return { content: rows, totalElements: rows[0]?.total ?? 0, size };
  }),

  route(contract.logContact, async (scope, { params, body }) => {
    const locked = await lockCard(scope, params);
    await requireChangeable(scope, locked);
    const { participantId, ...card } = requireUnlocked(await readCard(scope, params.cardId, locked.setup));
    const obstacle = obstacleToContact(card);
    if (obstacle && (body.outcome !== 'RECEIVED' || body.callBackOn)) throw new Problem(409, obstacle);
    const { timeZone } = await scope.sql
      .selectFrom('sites')
      .select('timeZone')
      .where('id', '=', params.siteId)
      .executeTakeFirstOrThrow();
    if (body.callBackOn && body.callBackOn < dateIn(timeZone, new Date()))
      throw invalidInput([{ field: 'callBackOn', code: 'CallBackInPast' }]);
    await announcePerson(scope, participantId);
    return scope.sql
      .insertInto('contactAttempts')
      .values({
        ...body,
        note: body.note || null,
        participantId,
        cardId: params.cardId,
        studyId: params.studyId,
        siteId: params.siteId,
      })
      .returning('id as contactId')
      .executeTakeFirstOrThrow();
  }),

  route(contract.withdrawContact, async (scope, { params: { contactId, studyId, siteId } }) => {
    const { sql, member } = scope;
    const contact = found(
      await sql
        .selectFrom('contactAttempts')
        .selectAll()
        .where((where) => where.and({ id: contactId, studyId, siteId }))
        .forUpdate()
        .executeTakeFirst(),
    );
    if (contact.createdBy !== member.userId) requirePermission(member, atStudySite('SCREENING:OWN'), contact);
    await requireOpenProfile(scope, contact.participantId);
    if (contact.withdrawnAt) throw new Problem(409, 'ContactAlreadyWithdrawn');
    await giveReason(sql, 'Error in Entry');
    await sql
      .updateTable('contactAttempts')
      .set({ withdrawnAt: new Date().toISOString() })
      .where('id', '=', contactId)
      .execute();
    await announcePerson(scope, contact.participantId);
    return null;
  }),

  // Stopping contact reveals nothing, so it needs no unlock.
  route(contract.setDoNotContact, async (scope, { params: { participantId }, body: { doNotContact, reason } }) => {
    const person = found((await lockParticipants(scope, [participantId]))[0]);
    if (!doNotContact) {
      requirePermission(scope.member, MAY_RESUME_CONTACT);
      requireUnlocked(person);
    }
    if (person.doNotContact === doNotContact) return { doNotContact };
    if (reason) await giveReason(scope.sql, reason);
    await scope.sql
      .updateTable('participants')
      .set({ doNotContact, version: person.version + 1 })
      .where('id', '=', participantId)
      .execute();
    await announcePerson(scope, participantId);
    return { doNotContact };
  }),

  route(contract.listCardOwners, ({ sql }, { params }) => listOwners(sql, params)),
];
