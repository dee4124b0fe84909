import type { PreviewContent } from '#contract/digital-content.ts';
import type { OwnConsent } from '#contract/portal-consent.ts';
import type { Me } from '#contract/portal.ts';
import type { OwnVisits } from '#contract/visit-requests.ts';
import { previewTasks } from '../diaries/preview-tasks.ts';

export const PREVIEW_STAGES = ['registered', 'reviewing', 'consented'] as const;
export type PreviewStage = (typeof PREVIEW_STAGES)[number];

export type PreviewReader = Omit<Me, 'dctStatus' | 'consentStatus' | 'review' | 'hasLeft' | 'messagesStopped'>;

const STATUS_AT = { registered: 'ACTIVE', reviewing: 'SCHEDULED', consented: 'CONSENTED' } as const;

function previewVisits({ timeZone, today, review }: Me): OwnVisits {
  const blank = { name: null, earliestDate: null, latestDate: null, staffName: null, hasMeeting: false };
  const visits = review ? [{ ...review, ...blank, isReview: true, state: 'scheduled' as const, date: today }] : [];
  return { timeZone, today, mayRequest: true, visits, requests: [] };
}

/** What the participant's API would answer someone at that stage, by endpoint. No real participant is read. */
export function previewAnswers(
  content: PreviewContent,
  reader: PreviewReader,
  stage: PreviewStage,
): Record<string, unknown> {
  const { today } = reader;
  const [isReviewing, isConsented] = [stage === 'reviewing', stage === 'consented'];
  const me: Me = {
    ...reader,
    dctStatus: STATUS_AT[stage],
    consentStatus: isConsented ? 'given' : 'none',
    hasLeft: false,
    messagesStopped: false,
    review: isReviewing
      ? { encounterId: 'preview', start: `${today}T10:00`, end: `${today}T10:30`, contactMethod: 'TELEHEALTH' }
      : null,
  };
  const signed = {
    consentId: 'preview',
    method: 'electronic',
    state: 'given',
    consentedOn: today,
    withdrawnOn: null,
  } as const;
  const consent: OwnConsent = {
    current: content.consent,
    maySign: isReviewing && content.consent !== null,
    mayDecline: !isConsented,
    declinedAt: null,
    consents: isConsented && content.consent ? [{ ...signed, versionLabel: content.consent.label }] : [],
  };
  return {
    getOwnVisits: previewVisits(me),
    ...previewTasks(isConsented ? content.diaries : [], today),
    getPortalMe: me,
    getOwnConsent: consent,
    getOwnSupport: content.support,
    listOwnArticles: content.articles,
  };
}
