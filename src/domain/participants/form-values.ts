import type { CalendarDate } from '../platform/calendar-date.ts';
import { check, type FieldFault } from '../platform/faults.ts';
import { missingForEnrolment } from './completeness.ts';
import { formatPhone } from './format-phone.ts';
import { fieldInputs, type ParticipantChanges } from './participant-input.ts';
import { BLANK_FIELDS, FIELD_NAMES, sameValue, type FieldName, type ParticipantFields } from './participant.ts';
import { applyChanges, recordFaults } from './rules.ts';

/** A record as it is typed: text where a value may still be half-written, and blank for "no value". */
export type FormValues = {
  [Name in FieldName]: ParticipantFields[Name] extends boolean | unknown[] ? ParticipantFields[Name] : string;
} & { referralSource: string };

const NUMBER_FIELDS: readonly FieldName[] = ['height', 'weight', 'bsa', 'ecogScore', 'diagnosis_year'];

export function toFormValues(fields: ParticipantFields): FormValues {
  const entries = FIELD_NAMES.map((name) => {
    const value = fields[name] ?? '';
    if (typeof value === 'number') return [name, String(value)];
    return [name, typeof value === 'string' && name.endsWith('Mobile') ? formatPhone(value) : value];
  });
  return { ...Object.fromEntries(entries), referralSource: '' } as FormValues;
}

export const editedFields = (base: FormValues, values: FormValues): (keyof FormValues)[] =>
  (Object.keys(base) as (keyof FormValues)[]).filter((name) => !sameValue(base[name], values[name]));

function readField(name: FieldName, typed: FormValues[FieldName]): { value: unknown } | FieldFault {
  const isNumber = typeof typed === 'string' && typed.trim() !== '' && NUMBER_FIELDS.includes(name);
  if (isNumber && !/^-?(\d+[.,]?\d*|[.,]\d+)$/.test(typed.trim())) return { field: name, code: 'NumberInvalid' };
  const checked = check(fieldInputs[name], isNumber ? Number(typed.replace(',', '.')) : typed);
  return checked.ok ? checked : { code: 'ValueInvalid', ...checked.faults[0], field: name };
}

export interface ReadForm {
  changes: ParticipantChanges;
  /** At most one for each field. */
  faults: FieldFault[];
}

/** Every fault at once, by the server's own rules. A lead needs less than a complete record does. */
export function readForm(values: FormValues, today: CalendarDate, as: 'lead' | 'complete'): ReadForm {
  const changes: Record<string, unknown> = {};
  const faults: FieldFault[] = [];
  for (const name of FIELD_NAMES) {
    const read = readField(name, values[name]);
    if ('value' in read) changes[name] = read.value;
    else faults.push(read);
  }
  const fields = applyChanges(BLANK_FIELDS, changes);
  const hasMistypedIdentifier = faults.some(
    ({ field }) => ['email', 'primaryMobile'].includes(field) || (as === 'lead' && field === 'dob'),
  );
  const further = [...(as === 'complete' ? missingForEnrolment(fields) : []), ...recordFaults(fields, today)];
  for (const fault of further) {
    const isMoot =
      hasMistypedIdentifier && (fault.code === 'ContactRequired' || fault.code === 'LeadIdentifierRequired');
    if (!isMoot && !faults.some(({ field }) => field === fault.field)) faults.push(fault);
  }
  return { changes, faults };
}
