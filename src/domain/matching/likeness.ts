import * as z from 'zod';
import { MATCH_FIELDS } from '../participants/match-keys.ts';

export const MATCH_REASONS = [
  'sameName',
  'similarName',
  'swappedNames',
  'sameLastName',
  'sameFirstName',
  'sameBirthDate',
  'similarBirthDate',
  'sameEmail',
  'samePhone',
  'sameHealthCard',
  'samePostalCode',
  'nickname',
  'changedLastName',
  'swappedDayAndMonth',
  'similarHealthCard',
  'similarPostalCode',
  'commonName',
  'possibleTwin',
  'possibleRelative',
] as const;
export type MatchReason = (typeof MATCH_REASONS)[number];

/** A field that either record lacks is left out. */
export const agreementsSchema = z.partialRecord(
  z.enum(MATCH_FIELDS),
  z.enum(['same', 'similar', 'nickname', 'swapped', 'different']),
);
export type Agreements = z.infer<typeof agreementsSchema>;

export const likenessSchema = z.object({
  /** The estimated chance that the two are one person: from 0.5, the least that is reported, to 1. */
  score: z.number(),
  reasons: z.array(z.enum(MATCH_REASONS)),
  agreements: agreementsSchema,
});
export type Likeness = z.infer<typeof likenessSchema>;

/** A person whom the user may not see is admitted to exist only to someone who knows their name and one more identifier. */
export function justifiesHiddenMatch(reasons: readonly MatchReason[]): boolean {
  const has = (...wanted: MatchReason[]): boolean => wanted.some((reason) => reasons.includes(reason));
  return (
    has('sameName', 'similarName', 'swappedNames') && has('sameBirthDate', 'sameEmail', 'samePhone', 'sameHealthCard')
  );
}

/** Neighbours can share a birthday. That is worth a warning to someone at a form, but not a row left out of an import. */
export const restsOnCoincidence = ({ reasons, agreements }: Pick<Likeness, 'reasons'> & Partial<Likeness>): boolean =>
  agreements?.firstName === 'different' &&
  agreements.lastName === 'different' &&
  !reasons.some((reason) => ['sameEmail', 'samePhone', 'sameHealthCard', 'similarHealthCard'].includes(reason));
