import { publicFaceSchema, type PublicFace } from '#domain/organisation/public-face.ts';
import type { Sql } from '#server/platform/database/tables.ts';

/** Needs the owner's transaction, so call it before `actAsOrganisation`. */
export async function findByCustomUrl(
  sql: Sql,
  customUrl: string,
): Promise<{ orgId: string; face: PublicFace } | undefined> {
  if (!/^[a-z\d-]+$/i.test(customUrl)) return undefined;
  const row = await sql
    .selectFrom('organisations')
    .selectAll()
    .where('customUrl', '=', customUrl.toLowerCase())
    .executeTakeFirst();
  return row && { orgId: row.id, face: publicFaceSchema.parse({ ...row, ...row.details }) };
}
