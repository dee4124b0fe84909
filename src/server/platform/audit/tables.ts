import type { Generated } from 'kysely';
import type { Instant, Json } from '../database/tables.ts';

declare module '../database/tables.ts' {
  interface Tables {
    auditEvents: {
      id: Generated<number>;
      orgId: Generated<string>;
      at: Instant;
      actorId: string | null;
      correlationId: string | null;
      operation: string | null;
      reason: string | null;
      action: string;
      recordType: string | null;
      recordId: string | null;
      participantId: string | null;
      studyId: string | null;
      siteId: string | null;
      oldValues: Json<Record<string, unknown> | null>;
      newValues: Json<Record<string, unknown> | null>;
      details: Json<Record<string, unknown> | null>;
    };
  }
}
