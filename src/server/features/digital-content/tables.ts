import type { Article, Support } from '#domain/digital/content.ts';
import type { VersionedColumns } from '#server/platform/access/tables.ts';
import type { Instant } from '#server/platform/database/tables.ts';

type OfStudy = VersionedColumns & { studyId: string };

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    studySupport: OfStudy & Support;
    educationArticles: OfStudy &
      Omit<Article, 'articleId' | 'version'> & { position: number; deletedAt: Instant | null };
  }
}
