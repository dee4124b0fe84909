import type { Generated } from 'kysely';
import type { Instant } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    comments: {
      id: Generated<string>;
      participantId: string;
      cardId: string | null;
      studyId: string | null;
      siteId: string | null;
      commentText: string;
      fileId: string | null;
      createdBy: Generated<string | null>;
      createdAt: Instant;
    };
  }
}
