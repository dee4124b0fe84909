import type { Generated } from 'kysely';
import type { Instant } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    userImports: { id: Generated<string>; attemptKey: string | null; userIds: string[]; createdBy: Generated<string> };
    importBatches: {
      id: Generated<string>;
      siteId: string | null;
      fileName: string;
      part: number | null;
      imported: number;
      skipped: number;
      refused: number;
      attemptKey: string | null;
      createdBy: Generated<string>;
      createdAt: Instant;
      undoneAt: string | null;
    };
  }
}
