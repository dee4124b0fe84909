import type { Fault } from '../platform/faults.ts';

export const CHANNELS = ['EMAIL', 'SMS'] as const;
export type Channel = (typeof CHANNELS)[number];

export const PARTICIPANT_LANGUAGES = ['en', 'fr'] as const;
export type ParticipantLanguage = (typeof PARTICIPANT_LANGUAGES)[number];

/** The status that each state has on the wire. */
export const DCT_STATUS_OF = {
  notRegistered: 'NOT_REGISTERED',
  inviteSent: 'INVITE_SENT',
  active: 'ACTIVE',
  notConsented: 'NOT_CONSENTED',
  scheduled: 'SCHEDULED',
  review: 'REVIEW',
  consented: 'CONSENTED',
} as const;
export type DctState = keyof typeof DCT_STATUS_OF;
export type DctStatus = (typeof DCT_STATUS_OF)[DctState];
export const DCT_STATUSES = Object.values(DCT_STATUS_OF);

export type DctEvent =
  | 'invite'
  | 'register'
  | 'scheduleReview'
  | 'cancelReview'
  | 'sign'
  | 'decline'
  | 'attest'
  | 'sendBack'
  | 'gainConsent'
  | 'loseConsent';

export const INVITE_STATES = [
  'NOT_SENT',
  'SENT_BY_EMAIL',
  'SENT_BY_SMS',
  'SENT_BY_BOTH',
  'ACTIVE',
  'REVIEW_SCHEDULED',
  'LAST_REVIEW',
  'CONSENTED',
] as const;
export type InviteState = (typeof INVITE_STATES)[number];

const INVITE_STATE_OF = {
  notRegistered: 'NOT_SENT',
  active: 'ACTIVE',
  notConsented: 'ACTIVE',
  scheduled: 'REVIEW_SCHEDULED',
  review: 'LAST_REVIEW',
  consented: 'CONSENTED',
} as const;

export function inviteStateOf(state: DctState, channels: readonly Channel[]): InviteState {
  if (state !== 'inviteSent') return INVITE_STATE_OF[state];
  if (channels.length > 1) return 'SENT_BY_BOTH';
  return channels[0] === 'SMS' ? 'SENT_BY_SMS' : 'SENT_BY_EMAIL';
}

export const isRegistered = (state: DctState): boolean => state !== 'notRegistered' && state !== 'inviteSent';

/** Why the lifecycle refused `event`. */
export function dctRefusalOf(state: DctState, event: DctEvent): Fault {
  if (!isRegistered(state)) return { code: 'NotRegistered' };
  if (state === 'consented') return { code: 'AlreadyConsented' };
  if (state === 'review') return { code: 'ConsentAwaitsAttestation' };
  return { code: event === 'attest' || event === 'sendBack' ? 'ConsentNotSigned' : 'ReviewNotScheduled' };
}

export interface Invitee {
  hasEmail: boolean;
  hasMobile: boolean;
  hasBirthDate: boolean;
  doNotContact: boolean;
  deceased: boolean;
  hasLeft: boolean;
}

export function obstacleToInvitation(person: Invitee, channels: readonly Channel[] = []): Fault | undefined {
  if (person.deceased) return { code: 'InviteDeceased' };
  if (person.doNotContact) return { code: 'InviteDoNotContact' };
  if (person.hasLeft) return { code: 'InviteHasLeft' };
  if (!person.hasEmail && !person.hasMobile) return { code: 'InviteNeedsContact' };
  if (channels.includes('EMAIL') && !person.hasEmail) return { code: 'InviteNeedsEmail' };
  if (channels.includes('SMS') && !person.hasMobile) return { code: 'InviteNeedsMobile' };
  return person.hasBirthDate ? undefined : { code: 'InviteNeedsBirthDate' };
}
