import type { Generated } from 'kysely';
import type { Digest } from '#contract/notifications.ts';
import type { RecordColumns } from '#server/platform/access/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    notificationDigests: RecordColumns & Digest & { userId: string; coveredUntil: Generated<string> };
  }
}
