import type { Generated } from 'kysely';
import type { Therapy } from '#domain/therapies/therapy.ts';
import type { Instant, Json } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    therapies: Omit<Therapy, 'therapyId' | 'version' | 'conditions'> & {
      id: Generated<string>;
      conditions: Json<Therapy['conditions']>;
      version: Generated<number>;
      createdAt: Instant;
      deletedAt: string | null;
    };
  }
}
