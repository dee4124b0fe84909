import type { FieldFault } from '../platform/faults.ts';
import { foldText } from '../platform/text.ts';
import { MAX_VISIT_DAY } from './limits.ts';
import type { PlannedVisit } from './visit.ts';

export type PlanFault = FieldFault & { visitId: string };

/** The visit, then each that it counts from. It ends early where it would go round. */
function chainOf(visit: PlannedVisit, plan: readonly PlannedVisit[]): PlannedVisit[] {
  const chain: PlannedVisit[] = [];
  let link: PlannedVisit | undefined = visit;
  while (link && !chain.includes(link)) {
    chain.push(link);
    const { dependsOnId }: PlannedVisit = link;
    link = plan.find(({ visitId }) => visitId === dependsOnId);
  }
  return chain;
}

/** Its target day, counted from the baseline. */
export const studyDayOf = (visit: PlannedVisit, plan: readonly PlannedVisit[]): number =>
  chainOf(visit, plan).reduce((day, { dayFrom }) => day + dayFrom, 0);

function* faultsOf(visit: PlannedVisit, plan: readonly PlannedVisit[]): Generator<FieldFault> {
  const { name, visitId, dependsOnId, isBaseline } = visit;
  const earlier = plan.slice(0, plan.indexOf(visit));
  const chain = chainOf(visit, plan);
  if (earlier.some((other) => foldText(other.name) === foldText(name)))
    yield { field: 'name', code: 'VisitNameTaken', params: { name } };
  if (visit.dayTo < visit.dayFrom) yield { field: 'dayTo', code: 'VisitEndsBeforeStart', params: { name } };
  if (isBaseline && earlier.some((other) => other.isBaseline))
    yield { field: 'isBaseline', code: 'VisitSecondBaseline' };
  if (isBaseline && (dependsOnId || visit.dayFrom !== 0))
    yield { field: 'dayFrom', code: 'VisitBaselineIsDayZero', params: { name } };
  if (dependsOnId && !plan.some((other) => other.visitId === dependsOnId))
    yield { field: 'dependsOnId', code: 'VisitDependencyUnknown', params: { name } };
  if (chain.at(-1)?.dependsOnId === visitId) {
    const circle = [...chain, visit].map((link) => link.name).join(' → ');
    yield { field: 'dependsOnId', code: 'VisitsCircular', params: { circle } };
  } else if (Math.abs(studyDayOf(visit, plan)) > MAX_VISIT_DAY)
    yield { field: 'dayFrom', code: 'VisitTooFar', params: { name, max: MAX_VISIT_DAY } };
}

/** What is wrong with a study's visits taken together. The wizard and the server both ask. */
export const planFaults = (plan: readonly PlannedVisit[]): PlanFault[] =>
  plan.flatMap((visit) => [...faultsOf(visit, plan)].map((fault) => ({ ...fault, visitId: visit.visitId })));
