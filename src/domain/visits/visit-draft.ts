import { faultsIn, type FieldFault } from '../platform/faults.ts';
import { foldText } from '../platform/text.ts';
import { planFaults } from './check-plan.ts';
import { visitFieldsSchema, type PlannedVisit } from './visit.ts';

export const DAY_FIELDS = ['dayFrom', 'dayTo', 'windowBefore', 'windowAfter'] as const;
type DayField = (typeof DAY_FIELDS)[number];

/** A visit as it is typed. A blank last day is the target day, and a blank tolerance is none. */
export type VisitDraft = Omit<PlannedVisit, DayField> & Record<DayField, number | string>;

export const blankDraft = (visitId: string, isBaseline: boolean): VisitDraft => ({
  visitId,
  name: '',
  visitType: 'IN_CLINIC',
  isBaseline,
  dependsOnId: null,
  dayFrom: isBaseline ? 0 : '',
  dayTo: '',
  windowBefore: '',
  windowAfter: '',
  tags: [],
  info: null,
});

export const draftOf = (visit: PlannedVisit): VisitDraft => ({
  ...visitFieldsSchema.parse(visit),
  visitId: visit.visitId,
  dayTo: visit.dayTo === visit.dayFrom ? '' : visit.dayTo,
});

export const plannedOf = (draft: VisitDraft): PlannedVisit => ({
  ...draft,
  name: draft.name.trim(),
  dayFrom: Number(draft.dayFrom),
  dayTo: Number(draft.dayTo === '' ? draft.dayFrom : draft.dayTo),
  windowBefore: Number(draft.windowBefore),
  windowAfter: Number(draft.windowAfter),
});

/** For each draft, what stops it from joining the plan. */
export function draftFaults(plan: readonly PlannedVisit[], drafts: readonly VisitDraft[]): FieldFault[][] {
  const together = planFaults([...plan, ...drafts.map(plannedOf)]);
  return drafts.map((draft) => {
    const hasDay = Number.isFinite(Number.parseFloat(String(draft.dayFrom)));
    const own = faultsIn(visitFieldsSchema, { ...plannedOf(draft), ...(!hasDay && { dayFrom: null, dayTo: 0 }) });
    const others = together.filter(
      ({ visitId, field }) => visitId === draft.visitId && !own.some((fault) => fault.field === field),
    );
    return [...own, ...others];
  });
}

/**
 * Another study's visits as drafts, under new ids. One whose name is here already is left out, and those that count from
 * it count from its namesake. There stays one baseline.
 */
export function copiedDrafts(
  source: readonly PlannedVisit[],
  present: readonly VisitDraft[],
  newId: () => string,
): VisitDraft[] {
  const namesakeOf = ({ name }: PlannedVisit): VisitDraft | undefined =>
    present.find((one) => foldText(one.name.trim()) === foldText(name));
  const ids = new Map(source.map((visit) => [visit.visitId, namesakeOf(visit)?.visitId ?? newId()]));
  const hasBaseline = present.some(({ isBaseline }) => isBaseline);
  return source
    .filter((visit) => !namesakeOf(visit))
    .map((visit) => ({
      ...draftOf(visit),
      visitId: ids.get(visit.visitId) ?? '',
      dependsOnId: ids.get(visit.dependsOnId ?? '') ?? null,
      isBaseline: visit.isBaseline && !hasBaseline,
    }));
}
