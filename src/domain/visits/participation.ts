import * as z from 'zod';

/** `voided`: the enrolment was corrected as an error. */
export const PARTICIPATION_STATES = ['onStudy', 'completed', 'withdrawn', 'lostToFollowUp', 'voided'] as const;
export type ParticipationState = (typeof PARTICIPATION_STATES)[number];
export const ENDINGS = ['complete', 'withdraw', 'loseToFollowUp'] as const;
export type Ending = (typeof ENDINGS)[number];

const text = z.string().nullable();

export const participationSchema = z.object({
  participationId: z.string(),
  version: z.number(),
  cardId: z.string(),
  state: z.enum(PARTICIPATION_STATES),
  enrolledOn: z.string(),
  baselineDate: text,
  endedOn: text,
  endReason: text,
  randomisedOn: text,
  randomisationNumber: text,
  randomisationGroupId: text,
  randomisationGroupName: text,
});
export type Participation = z.infer<typeof participationSchema>;
