import type { Instant } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    signInState: {
      model: string;
      idHash: string;
      payload: string;
      grantId: string | null;
      uid: string | null;
      consumedAt: Instant | null;
      expiresAt: Instant;
    };
    signInAttempts: { addressHash: string; attempts: number; expiresAt: Instant };
  }
}
