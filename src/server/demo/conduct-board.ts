import { sql as raw } from 'kysely';
import { readParticipation } from '../features/visits/participation-store.ts';
import { endParticipation } from '../features/visits/participation.ts';
import type { Scope } from '../platform/access/member.ts';
import { found } from '../platform/http/problem.ts';

/** Puts everyone who has a baseline in the column of their next visit, and has some of the others lost to follow-up. */
export async function seedConductBoards({ sql }: Scope): Promise<void> {
  await raw`
    update participations t set column_id = (
      select v.id from encounters n join visits v on v.id = n.visit_id
      where n.card_id = t.card_id and n.state = 'scheduled' order by v.position limit 1)
    where org_id = current_org() and state = 'onStudy' and baseline_date is not null`.execute(sql);
  const { rows: lost } = await raw<{ cardId: string; today: string }>`
    select distinct on (t.study_id, t.site_id) t.card_id, (now() at time zone s.time_zone)::date as today
    from participations t join sites s on s.id = t.site_id
    where t.org_id = current_org() and t.state = 'onStudy' and t.baseline_date is null order by t.study_id, t.site_id, t.created_at`.execute(
    sql,
  );
  for (const { cardId, today } of lost)
    await endParticipation(
      sql,
      found(await readParticipation(sql, cardId)),
      'loseToFollowUp',
      today,
      'No reply to three calls and a letter.',
    );
}
