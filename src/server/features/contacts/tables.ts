import type { Generated } from 'kysely';
import type { Contact } from '#domain/contacts/contact.ts';
import type { Instant } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    contactAttempts: Contact & {
      id: Generated<string>;
      participantId: string;
      cardId: string;
      studyId: string;
      siteId: string;
      callBackOn: string | null;
      note: string | null;
      createdBy: Generated<string | null>;
      createdAt: Instant;
      withdrawnAt: string | null;
    };
  }
}
