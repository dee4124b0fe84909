import type { AuditRecord, Change } from '#contract/activity.ts';
import type { EncounterState } from '#domain/visits/encounter.ts';
import type { ParticipationState } from '#domain/visits/participation.ts';
import { statusLabel } from '../boards/labels.ts';
import type { Entry, Line, Wording } from './describe-entry.ts';

type Field =
  | 'bookedDate'
  | 'actualDate'
  | 'baselineDate'
  | 'randomisationNumber'
  | 'randomisedOn'
  | 'endedOn'
  | 'endReason'
  | 'visitDate'
  | 'reason';

const changeTo = ({ changes }: AuditRecord, name: string): Change | undefined =>
  changes.find(({ field }) => field === name);
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

const linesOf = (record: AuditRecord, { activity }: Wording, ...fields: Field[]): Line[] =>
  fields.flatMap((field) => {
    const change = changeTo(record, field);
    return change
      ? [{ label: activity(`conduct.fields.${field}`), before: textOf(change.before), after: textOf(change.after) }]
      : [];
  });

function describeVisit(record: AuditRecord, wording: Wording): Entry {
  const start = changeTo(record, 'startsAt');
  const state = changeTo(record, 'state')?.after as EncounterState | undefined;
  const deed = start ? (start.after ? 'booked' : 'unbooked') : (state ?? 'redated');
  return {
    title: wording.activity(`conduct.visit.${deed}`, { name: record.recordName }),
    lines: linesOf(record, wording, 'bookedDate', 'actualDate'),
  };
}

/** Undefined unless the card changed its column or its status on the conduct board. */
function describeConductCard(record: AuditRecord, { activity, boards, options }: Wording): Entry | undefined {
  const [move, status] = [changeTo(record, 'columnId'), changeTo(record, 'statusId')];
  const option = options.find(({ id }) => id === (move ?? status)?.after);
  const study = record.studyName;
  if (move) {
    const name = option?.title ?? record.recordName ?? boards('stage.onStudy');
    return { title: activity('conduct.moved', { study, name }), lines: [] };
  }
  const name = option ? statusLabel(option, boards) : boards('status.active');
  return status && { title: activity('conduct.statusSet', { study, name }), lines: [] };
}

function describeParticipation(record: AuditRecord, wording: Wording): Entry {
  const state = changeTo(record, 'state')?.after as ParticipationState | undefined;
  const onBoard = !state && describeConductCard(record, wording);
  if (onBoard) return onBoard;
  return {
    title: wording.activity(`conduct.${state ?? (changeTo(record, 'baselineDate') ? 'baseline' : 'randomised')}`, {
      study: record.studyName,
    }),
    lines: linesOf(record, wording, 'baselineDate', 'randomisationNumber', 'randomisedOn', 'endedOn', 'endReason'),
  };
}

export const CONDUCT_DESCRIBERS = {
  encounters: describeVisit,
  participations: describeParticipation,
  protocol_deviations: (record: AuditRecord, wording: Wording): Entry => ({
    title: wording.activity(record.action === 'create' ? 'conduct.deviation' : 'conduct.deviationWithdrawn', {
      name: record.recordName,
    }),
    lines: linesOf(record, wording, 'visitDate', 'reason'),
  }),
  group_members: ({ action, recordName }: AuditRecord, { activity }: Wording): Entry => ({
    title: activity(action === 'create' ? 'conduct.grouped' : 'conduct.ungrouped', { name: recordName }),
    lines: [],
  }),
};
