import { dateIn, type CalendarDate } from '#domain/platform/calendar-date.ts';
import { useAccount } from '../session/use-account.ts';

const todayIn = (timeZone: string): CalendarDate => dateIn(timeZone, new Date());

/** At the person's home site, wherever their browser is. */
export const useToday = (): CalendarDate => todayIn(useAccount().timeZone);
