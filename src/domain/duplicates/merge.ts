import { inOrganisation } from '../access/permissions.ts';
import { ANY_STUDY, CONDITION_AREA_ONLY, type AgreementType } from '../agreements/contact-state.ts';
import type { EnrolmentState } from '../boards/enrolment.ts';
import { MAX_ALLERGIES_LENGTH, MAX_CONDITIONS, MAX_TAGS } from '../participants/limits.ts';
import {
  ECOG_DEAD,
  sameValue,
  type Condition,
  type FieldName,
  type ParticipantFields,
} from '../participants/participant.ts';

export const MAY_MERGE = inOrganisation('PARTICIPANTS:OWN');
export const MAX_REVIEW_PAIRS = 1000;

/** Each is taken whole from one record: a height means nothing in the other record's unit. */
export const MERGE_CHOICES = {
  firstName: ['firstName'],
  lastName: ['lastName'],
  dob: ['dob'],
  gender: ['gender', 'otherGender'],
  clinicalSex: ['clinicalSex'],
  primaryMobile: ['primaryMobile'],
  email: ['email'],
  preferredContactType: ['preferredContactType'],
  streetAddress: ['streetAddress', 'city', 'province', 'postalCode', 'country'],
  healthCardNumber: ['healthCardNumber', 'healthCardProvince'],
  participantClientId: ['participantClientId'],
  physician: ['physician'],
  physicianMobile: ['physicianMobile'],
  referredPhysician: ['referredPhysician'],
  height: ['height', 'heightUnit'],
  weight: ['weight', 'weightUnit'],
  bsa: ['bsa'],
  ecogScore: ['ecogScore'],
  diagnosis_year: ['diagnosis_year'],
  treatmentInit: ['treatmentInit'],
  deceasedOn: ['deceasedOn'],
} as const satisfies Partial<Record<FieldName, readonly FieldName[]>>;
export type MergeChoice = keyof typeof MERGE_CHOICES;
export const MERGE_CHOICE_NAMES = Object.keys(MERGE_CHOICES) as MergeChoice[];

/** What is never a choice, because either record's value must survive. */
export const COMBINED_FIELDS = ['allergies', 'conditions', 'tags', 'deceased', 'restrictedProfile'] as const;

export const differOn = (choice: MergeChoice, one: ParticipantFields, other: ParticipantFields): boolean =>
  MERGE_CHOICES[choice].some((field) => !sameValue(one[field], other[field]));

/** The kept record's value stands, unless the other's says the same and more. */
export const defaultChoices = (kept: ParticipantFields, other: ParticipantFields): MergeChoice[] =>
  MERGE_CHOICE_NAMES.filter(
    (choice) =>
      differOn(choice, kept, other) &&
      MERGE_CHOICES[choice].every((field) => kept[field] === null || kept[field] === other[field]),
  );

const conditionKey = ({ code, displayName }: Condition): string => (code ?? displayName).toLowerCase();

/** `take` lists what comes from the other record. */
export function mergeFields(
  kept: ParticipantFields,
  other: ParticipantFields,
  take: readonly MergeChoice[],
): ParticipantFields {
  const taken = take
    .flatMap((choice): readonly FieldName[] => MERGE_CHOICES[choice])
    .map((field) => [field, other[field]] as const);
  const known = new Set(kept.conditions.map(conditionKey));
  const deceased = kept.deceased || other.deceased;
  return {
    ...kept,
    ...Object.fromEntries(taken),
    allergies: [...new Set([kept.allergies, other.allergies])].filter(Boolean).join('; ') || null,
    conditions: [...kept.conditions, ...other.conditions.filter((condition) => !known.has(conditionKey(condition)))],
    tags: [...new Set([...kept.tags, ...other.tags])],
    restrictedProfile: kept.restrictedProfile || other.restrictedProfile,
    deceased,
    ...(deceased && { ecogScore: ECOG_DEAD }),
  };
}

export const isTooLarge = ({ allergies, conditions, tags }: ParticipantFields): boolean =>
  (allergies ?? '').length > MAX_ALLERGIES_LENGTH || conditions.length > MAX_CONDITIONS || tags.length > MAX_TAGS;

const STRICTEST_FIRST = [null, CONDITION_AREA_ONLY, ANY_STUDY] as const;

export const stricterAgreement = (one: AgreementType | null, other: AgreementType | null): AgreementType | null =>
  STRICTEST_FIRST.indexOf(one) <= STRICTEST_FIRST.indexOf(other) ? one : other;

const PROGRESS: readonly EnrolmentState[] = [
  'notEnrolled',
  'lead',
  'contacted',
  'prescreening',
  'screening',
  'enrolled',
];

/** Of two cards in one study, the one further along goes on, and the kept record's if they are level. Two enrolments cannot be one. */
export function settleCards<Card extends { state: EnrolmentState }>(
  kept: Card,
  other: Card,
): { winner: Card; loser: Card } | undefined {
  if (kept.state === 'enrolled' && other.state === 'enrolled') return undefined;
  return PROGRESS.indexOf(other.state) > PROGRESS.indexOf(kept.state)
    ? { winner: other, loser: kept }
    : { winner: kept, loser: other };
}
