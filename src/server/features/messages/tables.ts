import type { Generated } from 'kysely';
import type { Channel } from '#domain/digital/invite.ts';
import type { DeliveryStatus, MessageKind, WithholdingReason } from '#domain/messages/message.ts';
import type { Reminders } from '#domain/messages/reminders.ts';
import type { RecordColumns, VersionedColumns } from '#server/platform/access/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    participantMessages: RecordColumns & {
      cardId: string;
      participantId: string;
      studyId: string;
      siteId: string;
      inviteId: string;
      kind: MessageKind;
      channel: Channel;
      occasion: string | null;
      encounterId: string | null;
      status: DeliveryStatus;
      withheldBecause: WithholdingReason | null;
      attempts: Generated<number>;
      lastError: string | null;
      sentAt: string | null;
      outboxId: string | null;
    };
    reminderSettings: VersionedColumns & Reminders & { studyId: string };
  }
}
