import type { Condition } from '../participants/participant.ts';
import type { CalendarDate } from '../platform/calendar-date.ts';
import { faultsIn, type FieldFault } from '../platform/faults.ts';
import { BLANK_THERAPY, therapyChangesSchema, therapyFaults, type TherapyFields } from './therapy.ts';

const DEFAULT_DAYS = 7;
const DAY_MS = 86_400_000;

/** As typed: everything is text but the conditions and the tick. */
export type TherapyValues = Record<Exclude<keyof TherapyFields, 'conditions' | 'isOngoing'>, string> & {
  conditions: Condition[];
  isOngoing: boolean;
};

export const toTherapyValues = (therapy: TherapyFields): TherapyValues => ({
  therapyName: therapy.therapyName,
  conditions: therapy.conditions,
  dose: String(therapy.dose ?? ''),
  doseUnit: therapy.doseUnit ?? '',
  routeOfAdministration: therapy.routeOfAdministration ?? '',
  doseForm: therapy.doseForm ?? '',
  scheduleFrequency: therapy.scheduleFrequency ?? '',
  startDate: therapy.startDate ?? '',
  endDate: therapy.endDate ?? '',
  isOngoing: therapy.isOngoing,
  isBaselineMedication: String(therapy.isBaselineMedication ?? ''),
  isContinuingEndStudy: String(therapy.isContinuingEndStudy ?? ''),
});

/** Without a day, the dates are empty. */
export function newTherapyValues(startDate?: CalendarDate): TherapyValues {
  const endDate = startDate && new Date(Date.parse(startDate) + DEFAULT_DAYS * DAY_MS).toISOString().slice(0, 10);
  return toTherapyValues({ ...BLANK_THERAPY, startDate: startDate ?? null, endDate: endDate ?? null });
}

/** A decimal comma is read, but "1,000" is refused: it is 1 in French and 1000 in English. */
export function readDose(typed: string): number | null {
  const text = typed.trim();
  if (text === '') return null;
  return /^-?\d*[.,]?\d+$/.test(text) && !/^[1-9]\d{0,2},\d{3}$/.test(text) ? Number(text.replace(',', '.')) : NaN;
}

const readAnswer = (answer: string): boolean | null => (answer === '' ? null : answer === 'true');

export const toTherapyInput = (values: TherapyValues): Record<keyof TherapyFields, unknown> => ({
  ...values,
  dose: readDose(values.dose),
  isBaselineMedication: readAnswer(values.isBaselineMedication),
  isContinuingEndStudy: readAnswer(values.isContinuingEndStudy),
});

/** Every fault at once: a field that cannot be read counts as blank for the rules across fields. */
export function typedTherapyFaults(values: TherapyValues, allowsFraction: boolean): FieldFault[] {
  const input = toTherapyInput(values);
  const own = faultsIn(therapyChangesSchema, input).map((fault): FieldFault =>
    fault.field === 'dose' && Number.isNaN(input.dose) ? { field: 'dose', code: 'DoseUnreadable' } : fault,
  );
  const isReadable = (name: string): boolean => !own.some(({ field }) => field.split('.')[0] === name);
  const readable = therapyChangesSchema.parse(
    Object.fromEntries(Object.entries(input).filter(([name]) => isReadable(name))),
  );
  return [
    ...own,
    ...therapyFaults({ ...BLANK_THERAPY, ...readable }, allowsFraction).filter(({ field }) => isReadable(field)),
  ];
}
