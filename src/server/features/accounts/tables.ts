import type { Generated } from 'kysely';
import type { Instant } from '#server/platform/database/tables.ts';

/** An administrator sends the first two. `forgotten` is asked for by the account's owner. */
export type LinkPurpose = 'invitation' | 'sent' | 'forgotten';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    accountLinks: {
      tokenHash: string;
      orgId: Generated<string>;
      userId: string;
      purpose: LinkPurpose;
      createdAt: Instant;
      expiresAt: Instant;
      usedAt: Instant | null;
      withdrawnAt: Instant | null;
    };
  }
}
