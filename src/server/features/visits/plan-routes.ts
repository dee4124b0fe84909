import { sql as raw } from 'kysely';
import * as contract from '#contract/visits.ts';
import type { Visit } from '#domain/visits/visit.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { announceStudy } from '../boards/announce.ts';
import { addVisits, deleteVisit, editVisit, markAsBaseline, withDefaults } from './edit-plan.ts';
import { addVisitForm, removeVisitForm, reorderVisitForms } from './plan-forms.ts';
import { lockPlan, readPlan, visitIn, type PlanRow } from './plan-store.ts';

interface Address {
  studyId: string;
  visitId: string;
}

async function changedPlan(scope: RequestScope, studyId: string): Promise<PlanRow[]> {
  await announceStudy(scope, studyId);
  return readPlan(scope.sql, studyId);
}

const changedVisit = async (scope: RequestScope, { studyId, visitId }: Address): Promise<Visit> =>
  visitIn(await changedPlan(scope, studyId), visitId);

async function changeForms(
  scope: RequestScope,
  address: Address,
  work: (visit: Visit) => Promise<void>,
): Promise<Visit> {
  await work(visitIn(await lockPlan(scope.sql, address.studyId), address.visitId));
  return changedVisit(scope, address);
}

export const planRoutes: Route[] = [
  route(contract.listVisits, ({ sql }, { params }) => readPlan(sql, params.studyId)),
  route(contract.listAdminVisits, ({ sql }, { params }) => readPlan(sql, params.studyId)),
  route(contract.listVisitTags, async ({ sql }) => {
    const { rows } = await raw<{ tag: string }>`
      select distinct unnest(tags) as tag from visits where deleted_at is null order by tag limit 1000`.execute(sql);
    return rows.map(({ tag }) => tag);
  }),

  route(contract.addVisit, async (scope, { params: { studyId }, body }) => {
    const [visitId = ''] = await addVisits(scope, studyId, [body]);
    return changedVisit(scope, { studyId, visitId });
  }),
  route(contract.addVisits, async (scope, { params: { studyId }, body }) => {
    const ids = await addVisits(scope, studyId, body);
    const plan = await changedPlan(scope, studyId);
    return ids.map((visitId) => visitIn(plan, visitId));
  }),
  route(contract.replaceVisit, async (scope, { params, body }) => {
    await editVisit(scope, params, { ...withDefaults(body), version: body.version });
    return changedVisit(scope, params);
  }),
  route(contract.updateVisit, async (scope, { params, body }) => {
    await editVisit(scope, params, body);
    return changedVisit(scope, params);
  }),
  route(contract.deleteVisit, async (scope, { params }) => {
    await deleteVisit(scope, params.studyId, params.visitId);
    await announceStudy(scope, params.studyId);
    return null;
  }),
  route(contract.markAsBaseline, async (scope, { params }) => {
    await markAsBaseline(scope, params.studyId, params.visitId);
    return changedPlan(scope, params.studyId);
  }),

  route(contract.addVisitForm, (scope, { params, body }) =>
    changeForms(scope, params, (visit) => addVisitForm(scope.sql, visit, body)),
  ),
  route(contract.removeVisitForm, (scope, { params }) =>
    changeForms(scope, params, (visit) => removeVisitForm(scope.sql, visit, params.formId)),
  ),
  route(contract.reorderVisitForms, (scope, { params, body }) =>
    changeForms(scope, params, (visit) => reorderVisitForms(scope.sql, visit, body.formIds)),
  ),
];
