import type { Generated } from 'kysely';
import type { Signable, UnlockReason } from '#domain/signatures/signable.ts';
import type { Instant, Json } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    signatures: {
      id: Generated<string>;
      userId: Generated<string>;
      meaning: Signable['meaning'];
      content: Json<Signable>;
      contentHash: string;
      nonce: string;
      tokenHash: string | null;
      signerName: string | null;
      requestedAt: Instant;
      signedAt: string | null;
      usedAt: string | null;
    };
    profileUnlocks: UnlockReason & {
      id: Generated<string>;
      participantId: string;
      userId: Generated<string>;
      signatureId: string;
      expiresAt: string;
      createdAt: Instant;
    };
  }
}
