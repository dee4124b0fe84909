import * as z from 'zod';

export const MAX_DAYS_BEFORE_VISIT = 14;

/** Every half hour from 06:00 to 21:00, so that nobody is woken. */
export const SENDING_TIMES = Array.from(
  { length: 31 },
  (_, index) => `${String(6 + Math.floor(index / 2)).padStart(2, '0')}:${index % 2 ? '30' : '00'}`,
);

/** From then on, a reminder that would still be of use in the morning waits for it. */
export const NIGHT_BEGINS = '21:30';

export const remindersSchema = z.object({
  /** On each site's clocks. */
  sendAt: z.enum(SENDING_TIMES),
  remindsOfDiaries: z.boolean(),
  remindsOfForms: z.boolean(),
  remindsOfVisits: z.boolean(),
  daysBeforeVisit: z.int().min(1).max(MAX_DAYS_BEFORE_VISIT),
});
export type Reminders = z.infer<typeof remindersSchema>;

export const DEFAULT_REMINDERS: Reminders = {
  sendAt: '09:00',
  remindsOfDiaries: true,
  remindsOfForms: true,
  remindsOfVisits: true,
  daysBeforeVisit: 1,
};
