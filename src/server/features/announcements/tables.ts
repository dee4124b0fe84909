import type { Generated } from 'kysely';
import type { RecordColumns, VersionedColumns } from '#server/platform/access/tables.ts';
import type { Instant } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    announcements: VersionedColumns & {
      studyId: string | null;
      title: string;
      content: string;
      isHtml: boolean;
      imageId: string | null;
      state: Generated<'draft' | 'published' | 'deleted'>;
      createdBy: string;
      publishedBy: string | null;
      publishedAt: Instant | null;
      updatedAt: Instant;
    };
    announcementMails: RecordColumns & { announcementId: string; userId: string; mailId: string };
  }
}
