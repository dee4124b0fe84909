import * as z from 'zod';
import { ANY_STUDY, CONDITION_AREA_ONLY, type ContactFacts } from '../agreements/contact-state.ts';
import type { Condition, ParticipantFields } from '../participants/participant.ts';
import { eligibilitySchema } from '../studies/study.ts';

export const CRITERIA = ['age', 'sex', 'conditions', 'healthyVolunteer', 'ecog'] as const;
export type Criterion = (typeof CRITERIA)[number];
const VERDICTS = ['met', 'notMet', 'unknown'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const verdictsSchema = z.record(z.enum(CRITERIA), z.enum(VERDICTS));
export type Verdicts = z.infer<typeof verdictsSchema>;

export const requirementsSchema = eligibilitySchema.omit({ inclusionCriteria: true, exclusionCriteria: true });
export type Requirements = z.infer<typeof requirementsSchema>;

type Person = Pick<ParticipantFields, 'dob' | 'gender' | 'clinicalSex' | 'conditions' | 'ecogScore'>;

/** The first three characters of an ICD-10 code are its category. */
export const CATEGORY_LENGTH = 3;

function monthsBefore(day: string, months: number): string {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  const daysInMonth = new Date(Date.UTC(year, month - months, 0)).getUTCDate();
  return new Date(Date.UTC(year, month - 1 - months, Math.min(date, daysInMonth))).toISOString().slice(0, 10);
}

/** A maximum of 65 years admits someone until they turn 66, and one of 6 months until they are 7 months old. */
export function birthDatesFor(
  { minimumAge, maximumAge }: Requirements,
  today: string,
): { onOrBefore: string | null; after: string | null } {
  return {
    onOrBefore: minimumAge ? monthsBefore(today, Math.round(minimumAge * 12)) : null,
    after:
      maximumAge === null
        ? null
        : monthsBefore(today, Math.round(maximumAge * 12) + (Number.isInteger(maximumAge) ? 12 : 1)),
  };
}

export const codesOf = (conditions: readonly Condition[]): string[] =>
  conditions.flatMap(({ code, codeSystem }) =>
    codeSystem === 'icd10' && code ? [code.replace('.', '').toUpperCase()] : [],
  );

const verdict = (isMet: boolean): Verdict => (isMet ? 'met' : 'notMet');

function judgeAge({ dob }: Person, study: Requirements, today: string): Verdict {
  const { onOrBefore, after } = birthDatesFor(study, today);
  if (!onOrBefore && !after) return 'met';
  return dob ? verdict((!onOrBefore || dob <= onOrBefore) && (!after || dob > after)) : 'unknown';
}

function judgeSex({ clinicalSex, gender }: Person, { eligibleGender }: Requirements): Verdict {
  if (eligibleGender === 'ALL') return 'met';
  const sex = clinicalSex ?? gender?.toUpperCase();
  return sex === 'FEMALE' || sex === 'MALE' ? verdict(sex === eligibleGender) : 'unknown';
}

function hasStudiedCondition({ conditions }: Person, { medicalCondition }: Requirements): boolean {
  const [had, wanted] = [codesOf(conditions), codesOf(medicalCondition)];
  const names = new Set(medicalCondition.map(({ displayName }) => displayName.toLowerCase()));
  return (
    had.some((code) => wanted.some((studied) => code.startsWith(studied))) ||
    conditions.some(({ displayName }) => names.has(displayName.toLowerCase()))
  );
}

function judgeConditions(person: Person, study: Requirements): Verdict {
  const { conditions } = person;
  if (study.medicalCondition.length === 0 || hasStudiedCondition(person, study)) return 'met';
  if (conditions.length === 0) return study.isHealthyVolunteer ? 'met' : 'unknown';
  const [had, wanted] = [codesOf(conditions), codesOf(study.medicalCondition)];
  // Words cannot rule a condition out, and neither can a broader code: E11 may be E11.21.
  const isUncoded = wanted.length === 0 || had.length < conditions.length;
  return isUncoded || had.some((code) => wanted.some((studied) => studied.startsWith(code))) ? 'unknown' : 'notMet';
}

/** Whether the person is what the study takes: a patient, or a healthy volunteer. */
function judgeHealth(person: Person, study: Requirements): Verdict {
  const isHealthy = person.conditions.length === 0;
  if (!study.isHealthyVolunteer) return isHealthy ? 'unknown' : 'met';
  if (isHealthy || hasStudiedCondition(person, study)) return 'met';
  return judgeConditions(person, study) === 'notMet' ? 'notMet' : 'unknown';
}

function judgeEcog({ ecogScore }: Person, { maximumEcogScore }: Requirements): Verdict {
  if (maximumEcogScore === null) return 'met';
  return ecogScore === null ? 'unknown' : verdict(ecogScore <= maximumEcogScore);
}

/** The server's `criteriaSql` filters by the same rules in SQL, and a test keeps the two level. */
export const judge = (person: Person, study: Requirements, today: string): Verdicts => ({
  age: judgeAge(person, study, today),
  sex: judgeSex(person, study),
  conditions: judgeConditions(person, study),
  healthyVolunteer: judgeHealth(person, study),
  ecog: judgeEcog(person, study),
});

export const countOf = (verdicts: Verdicts, wanted: Verdict): number =>
  CRITERIA.filter((name) => verdicts[name] === wanted).length;

/** An agreement for a condition area covers the studies of the person's conditions, and of others in their categories. */
export function mayBeApproached(person: Person & ContactFacts, study: Requirements): boolean {
  if (person.deceased || person.doNotContact) return false;
  if (person.inMyStudies || person.contactAgreement === ANY_STUDY) return true;
  if (person.contactAgreement !== CONDITION_AREA_ONLY) return false;
  const areas = codesOf(study.medicalCondition).map((code) => code.slice(0, CATEGORY_LENGTH));
  return (
    hasStudiedCondition(person, study) ||
    codesOf(person.conditions).some((code) => areas.some((area) => code.startsWith(area)))
  );
}
