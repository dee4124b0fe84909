import * as z from 'zod';
import { fieldInputs } from '../participants/participant-input.ts';
import { conditionSchema } from '../participants/participant.ts';
import { calendarDate, isCalendarDate } from '../platform/calendar-date.ts';
import { failsWith, type FieldFault } from '../platform/faults.ts';
import { orBlank, requiredLine } from '../platform/inputs.ts';
import { DOSE_UNITS, wholeDoseOf } from './dose.ts';

export const MAX_THERAPIES = 200;
export const MAX_THERAPY_NAME_LENGTH = 200;
export const MIN_DRUG_SEARCH_LENGTH = 3;
const MAX_DOSE = 1_000_000_000;

export const ROUTES = ['Oral', 'Topical', 'Subcutaneous', 'Rectal', 'Other'] as const;
export const DOSE_FORMS = [
  'Tablet',
  'Capsule',
  'Patch',
  'Ointment',
  'Suppository',
  'Aerosol',
  'Spray',
  'Suspension',
  'Gel',
  'Liquid',
  'Cream',
  'Other',
] as const;
export const FREQUENCIES = [
  'Once a day',
  'Twice a day',
  'Three times a day',
  'Before meals',
  'After meals',
  'As Needed',
  'Other',
] as const;

const isYearMonthOrDay = (text: string): boolean => ['', '-01', '-01-01'].some((rest) => isCalendarDate(text + rest));

/** Each field on its own. Rules across fields are in `therapyFaults`. */
export const therapyChangesSchema = z
  .strictObject({
    therapyName: requiredLine(MAX_THERAPY_NAME_LENGTH, 'TherapyNameRequired'),
    conditions: fieldInputs.conditions,
    dose: orBlank(z.number().min(0).max(MAX_DOSE)),
    // The keyboard's micro sign and the Greek letter look alike.
    doseUnit: orBlank(z.enum(DOSE_UNITS), (text) => text.normalize('NFKC')),
    routeOfAdministration: orBlank(z.enum(ROUTES)),
    doseForm: orBlank(z.enum(DOSE_FORMS)),
    scheduleFrequency: orBlank(z.enum(FREQUENCIES), (text) => text.replace('Twise', 'Twice')),
    startDate: orBlank(z.string().refine(isYearMonthOrDay, failsWith('TherapyStartInvalid'))),
    endDate: orBlank(calendarDate),
    isOngoing: z.boolean(),
    isBaselineMedication: z.boolean().nullable(),
    isContinuingEndStudy: z.boolean().nullable(),
  })
  .partial();
export type TherapyFields = Required<z.output<typeof therapyChangesSchema>>;

export const BLANK_THERAPY: TherapyFields = {
  therapyName: '',
  conditions: [],
  dose: null,
  doseUnit: 'mg',
  routeOfAdministration: null,
  doseForm: null,
  scheduleFrequency: null,
  startDate: null,
  endDate: null,
  isOngoing: false,
  isBaselineMedication: null,
  isContinuingEndStudy: null,
};

export const therapySchema = z.object({
  therapyId: z.string(),
  participantId: z.string(),
  version: z.number(),
  therapyName: z.string(),
  conditions: z.array(conditionSchema),
  dose: z.number().nullable(),
  doseUnit: z.enum(DOSE_UNITS).nullable(),
  routeOfAdministration: z.enum(ROUTES).nullable(),
  doseForm: z.enum(DOSE_FORMS).nullable(),
  scheduleFrequency: z.enum(FREQUENCIES).nullable(),
  /** A day, a month or a year. */
  startDate: z.string().nullable(),
  endDate: z.string().nullable(),
  isOngoing: z.boolean(),
  isBaselineMedication: z.boolean(),
  isContinuingEndStudy: z.boolean(),
});
export type Therapy = z.infer<typeof therapySchema>;

export function therapyFaults(therapy: TherapyFields, allowsFraction: boolean): FieldFault[] {
  const { dose, doseUnit, startDate, endDate } = therapy;
  const faults: FieldFault[] = [];
  if (!therapy.therapyName) faults.push({ field: 'therapyName', code: 'TherapyNameRequired' });
  if (dose !== null && !allowsFraction && !Number.isInteger(dose)) {
    const whole = wholeDoseOf(dose, doseUnit);
    faults.push(
      whole ? { field: 'dose', code: 'DoseConvertible', params: whole } : { field: 'dose', code: 'DoseNotWhole' },
    );
  }
  if (dose !== null && !doseUnit) faults.push({ field: 'doseUnit', code: 'UnitRequired' });
  if (endDate && therapy.isOngoing) faults.push({ field: 'endDate', code: 'TherapyOngoingHasEnd' });
  // As text, a year or a month sorts before every day in it.
  else if (endDate && startDate && endDate < startDate)
    faults.push({ field: 'endDate', code: 'TherapyEndBeforeStart' });
  if (therapy.isBaselineMedication === null)
    faults.push({ field: 'isBaselineMedication', code: 'TherapyBaselineRequired' });
  if (therapy.isContinuingEndStudy === null)
    faults.push({ field: 'isContinuingEndStudy', code: 'TherapyContinuingRequired' });
  return faults;
}
