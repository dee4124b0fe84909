import { sql as raw } from 'kysely';
import type { Card } from '#domain/boards/card.ts';
import { isInForce, type ConsentStatus } from '#domain/consent/consent.ts';
import { DCT_STATUS_OF, inviteStateOf, type Channel, type DctState } from '#domain/digital/invite.ts';
import type { BoardSetup } from './options.ts';

/** Of a row of `enrolments e`. The function is called only for those who have a record. */
export const CONSENT_COLUMNS = raw`(select consent_status(e.id) from consents where card_id = e.id limit 1) as consent_status,
  (select json_build_object('state', state, 'channels', channels, 'hasDeclined', declined_at is not null)
    from dct_invites where card_id = e.id) as invite`;

export interface ConsentColumns {
  consentStatus: ConsentStatus | null;
  invite: { state: DctState; channels: Channel[]; hasDeclined: boolean } | null;
}

const ATTENTION = {
  consentToAttest: 'Consent to attest',
  consentDeclined: 'Declined consent',
  consentWithdrawn: 'Consent withdrawn',
  consentDue: 'Consent due',
};

function attentionOf(
  { consentStatus, invite }: ConsentColumns,
  isEnrolledWithout: boolean,
): keyof typeof ATTENTION | undefined {
  if (invite?.state === 'review') return 'consentToAttest';
  if (invite?.hasDeclined) return 'consentDeclined';
  if (consentStatus === 'withdrawn') return 'consentWithdrawn';
  return consentStatus === 'reconsentDue' || isEnrolledWithout ? 'consentDue' : undefined;
}

/** `isExpected` is false for someone who has died or left. */
export function consentOfCard(
  row: ConsentColumns & Pick<Card, 'state'>,
  setup: BoardSetup,
  isExpected: boolean,
): Partial<Card> {
  const { state = 'notRegistered', channels = [] } = row.invite ?? {};
  const lacksConsent = setup.requiresConsent && row.consentStatus !== 'given';
  const status =
    isExpected && row.state !== 'notEnrolled' && attentionOf(row, lacksConsent && row.state === 'enrolled');
  return {
    lacksConsent,
    consentStatus: row.consentStatus ?? (setup.requiresConsent ? 'none' : null),
    informedConsent: isInForce(row.consentStatus),
    ...(setup.dctStudyEnabled && { dctStatus: DCT_STATUS_OF[state], subStatus: inviteStateOf(state, channels) }),
    ...(status && { requiresAttention: { title: ATTENTION[status], status } }),
  };
}
