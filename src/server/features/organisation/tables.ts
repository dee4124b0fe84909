import type { Generated } from 'kysely';
import type { StatementFields, StatementType } from '#domain/organisation/consent-statement.ts';
import type { ContentLanguage } from '#domain/organisation/content-languages.ts';
import type { FeedbackKind } from '#domain/organisation/feedback.ts';
import type { TooltipFields } from '#domain/organisation/tooltip.ts';
import type { RecordColumns, VersionedColumns } from '#server/platform/access/tables.ts';
import type { Instant } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    tooltips: VersionedColumns & TooltipFields & { language: ContentLanguage; deletedAt: Instant | null };
    consentStatements: VersionedColumns &
      StatementFields & {
        type: StatementType;
        language: ContentLanguage;
        inForceAt: Instant | null;
        inForceBy: string | null;
        deletedAt: Instant | null;
      };
    feedback: RecordColumns & {
      userId: Generated<string>;
      kind: FeedbackKind;
      message: string;
      screen: string | null;
      serverVersion: string;
    };
  }
}
