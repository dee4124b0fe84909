import { sql as raw } from 'kysely';
import { holds, type Abilities } from '#domain/access/abilities.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { MAY_CHANGE_CARDS } from '#domain/boards/enrolment.ts';
import type { Sql } from '#server/platform/database/tables.ts';

interface Owner {
  userId: string;
  name: string;
}

/** The active staff who may work on a board's cards. */
export async function listOwners(sql: Sql, { studyId, siteId }: StudySite): Promise<Owner[]> {
  const { rows } = await raw<Owner & { abilities: Abilities }>`
    select u.id as user_id, u.first_name || ' ' || u.last_name as name, r.abilities
    from study_site_staff s join users u on u.id = s.user_id join roles r on r.id = coalesce(s.role_id, u.role_id)
    where s.study_id = ${studyId} and s.site_id = ${siteId} and u.is_active order by name`.execute(sql);
  return rows.filter(({ abilities }) => MAY_CHANGE_CARDS.anyOf.some((need) => holds(abilities, need)));
}
