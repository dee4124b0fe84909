import type { Generated } from 'kysely';
import type { Instant } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    attachments: {
      id: string;
      participantId: string | null;
      studyId: string | null;
      name: string;
      fileId: string;
      version: Generated<number>;
      createdAt: Instant;
      deletedAt: string | null;
    };
  }
}
