import type { Generated } from 'kysely';
import type { Instant } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    files: {
      id: string;
      orgId: Generated<string>;
      name: string;
      contentType: string;
      size: number;
      sha256: string;
      isPublic: Generated<boolean>;
      participantId: string | null;
      studyId: string | null;
      uploadedBy: Generated<string | null>;
      createdAt: Instant;
    };
  }
}
