import type { Generated } from 'kysely';
import type { MailStatus } from '#domain/mail/message.ts';
import type { Instant } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    mail: {
      id: Generated<string>;
      orgId: Generated<string>;
      recipient: string;
      subject: string;
      /** With `HIDDEN_LINK` in place of its secret link. */
      body: string;
      /** Encrypted, and forgotten once the message is sent. */
      sealedLink: string | null;
      status: MailStatus;
      isForParticipant: Generated<boolean>;
      attempts: Generated<number>;
      lastError: string | null;
      sentAt: string | null;
      createdAt: Instant;
    };
  }
}
