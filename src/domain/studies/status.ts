import type { Fault } from '../platform/faults.ts';

/** The status that each state has on the wire. An archived study keeps the one that it had. */
export const STATUS_OF = {
  draft: 'DRAFT',
  notYetRecruiting: 'NOT_YET_RECRUITING',
  recruiting: 'RECRUITING',
  onHold: 'ON_HOLD',
  closedForRecruitment: 'CLOSED_FOR_RECRUITMENT',
  activeNotRecruiting: 'ACTIVE_NOT_RECRUITING',
  completed: 'COMPLETED',
  cancelled: 'CANCELLED',
} as const;
export type StudyState = keyof typeof STATUS_OF | 'archived';
export type StudyStatus = (typeof STATUS_OF)[keyof typeof STATUS_OF];
export const STUDY_STATUSES = Object.values(STATUS_OF);
export const STUDY_STATES = [...Object.keys(STATUS_OF), 'archived'] as StudyState[];

/** What a person may ask for. The server sends `siteReopens` itself. */
export const STUDY_EVENTS = [
  'publish',
  'announce',
  'recruit',
  'hold',
  'close',
  'followUp',
  'complete',
  'cancel',
  'reset',
  'archive',
] as const;
export type StudyCommand = (typeof STUDY_EVENTS)[number];
export type StudyEvent = StudyCommand | 'siteReopens';

export const SITE_STATES = ['recruiting', 'closed'] as const;
export type SiteState = (typeof SITE_STATES)[number];
export type SiteEvent = 'close' | 'reopen';

/** With the words that the audit trail records. */
export const CLOSURE_REASONS = {
  CLOSED_FOR_RECRUITMENT: 'Closed for recruitment',
  COMPLETED: 'Completed',
  SUSPENDED: 'Suspended',
  TERMINATED: 'Terminated',
} as const;
export type ClosureReason = keyof typeof CLOSURE_REASONS;
export const CLOSURE_REASON_NAMES = Object.keys(CLOSURE_REASONS) as ClosureReason[];

/** All that the study lifecycle's guards look at. */
export interface StudyFacts {
  isComplete: boolean;
  sites: number;
  openSites: number;
}

export function stateOf({ status, archived }: { status: StudyStatus; archived: boolean }): StudyState {
  return archived ? 'archived' : (STUDY_STATES[STUDY_STATUSES.indexOf(status)] ?? 'draft');
}

export const factsOf = (study: {
  missingFields: readonly string[];
  sites: readonly { state: SiteState }[];
}): StudyFacts => ({
  isComplete: study.missingFields.length === 0,
  sites: study.sites.length,
  openSites: study.sites.filter(({ state }) => state === 'recruiting').length,
});

export const hasEnded = (state: StudyState): boolean =>
  state === 'completed' || state === 'cancelled' || state === 'archived';

/** The states in which every site is closed. */
export const hasClosed = (state: StudyState): boolean =>
  state === 'closedForRecruitment' || state === 'activeNotRecruiting' || state === 'completed';

/** Why the study lifecycle refused `event`. */
export function studyRefusalOf(
  state: StudyState,
  event: StudyEvent,
  facts: StudyFacts,
  missingFields: readonly string[],
): Fault {
  if (state === 'archived') return { code: 'StudyIsArchived' };
  if (state === 'draft') {
    if (event !== 'publish' && event !== 'announce') return { code: 'StudyIsDraft' };
    return facts.isComplete
      ? { code: 'StudySitesRequired' }
      : { code: 'StudyIncomplete', params: { fields: missingFields.join(', ') } };
  }
  if (hasEnded(state)) return { code: 'StudyHasEnded' };
  if (event === 'recruit' && facts.openSites === 0) return { code: 'StudyHasNoOpenSite' };
  const isClosing = event === 'close' || event === 'followUp' || event === 'complete';
  return { code: isClosing && facts.openSites > 0 ? 'StudySitesStillRecruit' : 'StudyStatusUnchangeable' };
}

/** Why the site recruitment lifecycle refused `event`. */
export function siteRefusalOf(state: SiteState, event: SiteEvent, studyState: StudyState): Fault {
  if (studyState === 'archived') return { code: 'StudyIsArchived' };
  if (event === 'close') return { code: state === 'closed' ? 'StudySiteAlreadyClosed' : 'StudyIsDraft' };
  return { code: state === 'recruiting' ? 'StudySiteAlreadyOpen' : 'StudyHasEnded' };
}

/** What keeps a new candidate off a study site's board. */
export function obstacleToRecruiting(
  study: { status: StudyStatus; archived: boolean; isActive: boolean },
  siteState: SiteState,
): Fault | undefined {
  if (study.archived) return { code: 'StudyArchived' };
  if (study.status === 'DRAFT') return { code: 'StudyIsDraft' };
  if (siteState === 'closed') return { code: 'StudySiteClosed' };
  return study.status === 'RECRUITING' && study.isActive ? undefined : { code: 'StudyNotRecruiting' };
}
