import * as contract from '#contract/therapies.ts';
import { MIN_DRUG_SEARCH_LENGTH } from '#domain/therapies/therapy.ts';
import { lookUpDrugs } from '#server/adapters/drugs/look-up.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { afterCommit, route, type Route } from '#server/platform/http/route.ts';
import { requireUnlocked } from '../participants/restriction.ts';
import { lockParticipants, requireOpenProfile } from '../participants/store.ts';
import { addTherapy, editTherapy, readTherapies } from './store.ts';

function requireSamePerson(inPath: string, inBody = inPath): void {
  if (inBody !== inPath) throw invalidInput([{ field: 'participantId', code: 'ParticipantNotThatOfPath' }]);
}

export const therapyRoutes: Route[] = [
  route(contract.listTherapies, async (scope, { params: { participantId }, query: { page, size } }) => {
    await requireOpenProfile(scope, participantId);
    const all = await readTherapies(scope.sql, participantId);
    scope.audit({ action: 'view', recordType: 'therapies', participantId });
    return { content: all.slice(page * size, (page + 1) * size), totalElements: all.length, size };
  }),

  route(contract.saveTherapy, async (scope, { params: { participantId }, body }) => {
    const { therapyId, version, participantId: named, ...fields } = body;
    requireUnlocked(found((await lockParticipants(scope, [participantId]))[0]));
    requireSamePerson(participantId, named);
    if (!therapyId) return addTherapy(scope.sql, participantId, fields);
    if (!version) throw invalidInput([{ field: 'version', code: 'Required' }]);
    // The reply shows the whole therapy, even if nothing changed.
    scope.audit({ action: 'view', recordType: 'therapies', recordId: therapyId, participantId });
    return editTherapy(scope.sql, { participantId, therapyId, version }, fields);
  }),

  route(contract.deleteTherapies, async (scope, { params: { participantId }, body }) => {
    requireUnlocked(found((await lockParticipants(scope, [participantId]))[0]));
    for (const named of body) requireSamePerson(participantId, named.participantId);
    const ids = [...new Set(body.map(({ therapyId }) => therapyId))];
    const { numUpdatedRows } = await scope.sql
      .updateTable('therapies')
      .set({ deletedAt: new Date().toISOString() })
      .where('participantId', '=', participantId)
      .where('id', 'in', ids)
      .where('deletedAt', 'is', null)
      .executeTakeFirstOrThrow();
    if (Number(numUpdatedRows) < ids.length) throw new Problem(404, 'NotFound');
    return ids;
  }),

  route(contract.searchDrugs, ({ server }, { query: { term, language } }) => {
    if (term.length < MIN_DRUG_SEARCH_LENGTH) return [];
    return afterCommit(async () =>
      (await lookUpDrugs(server.settings, term, language)).map((name) => ({ ingredient_name: name })),
    );
  }),
];
