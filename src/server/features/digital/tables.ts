import type { Generated } from 'kysely';
import type { Channel, DctState, ParticipantLanguage } from '#domain/digital/invite.ts';
import type { VersionedColumns } from '#server/platform/access/tables.ts';
import type { Instant } from '#server/platform/database/tables.ts';

interface Token {
  tokenHash: string;
  inviteId: string;
  expiresAt: Date;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    dctInvites: VersionedColumns & {
      cardId: string;
      participantId: string;
      studyId: string;
      siteId: string;
      state: DctState;
      channels: Channel[];
      language: ParticipantLanguage;
      invitedAt: Instant;
      registeredAt: Instant | null;
      declinedAt: Instant | null;
      messagesStoppedAt: Instant | null;
      reviewId: string | null;
      wrongBirthDates: Generated<number>;
      renewedAt: Instant | null;
    };
    participantLinks: Token;
    participantSessions: Token;
  }
}
