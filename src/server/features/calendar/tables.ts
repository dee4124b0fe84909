import type { Generated } from 'kysely';
import type { RecordColumns } from '#server/platform/access/tables.ts';
import type { Instant } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    calendarFeeds: RecordColumns & {
      userId: Generated<string>;
      studyId: string;
      siteId: string;
      tokenHash: string;
      revokedAt: Instant | null;
    };
  }
}
