import { sql as raw } from 'kysely';
import { discardDraft, getDraft, saveDraft } from '#contract/drafts.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { isLocked } from '../participants/restriction.ts';

const MAX_DRAFTS = 100;
const IDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;

export const draftRoutes: Route[] = [
  // A draft is named after its record and holds that record's values, so it is locked with the person.
  route(getDraft, async ({ sql, member }, { query: { name } }) => {
    const ids = raw`any (${name.match(IDS) ?? []}::uuid[])`;
    const { rows } = await raw<{ content: Record<string, unknown> }>`
      select content from drafts where user_id = current_actor() and name = ${name} and not exists (
        select from participants p where ${isLocked(member)} and p.id in (
          select survivor_of(id) from participants where id = ${ids}
          union all select participant_id from enrolments where id = ${ids}
          union all select participant_id from submissions where id = ${ids}
          union all select participant_id from therapies where id = ${ids}))`.execute(sql);
    return rows[0]?.content ?? null;
  }),

  route(saveDraft, async ({ sql }, { query: { name }, body }) => {
    await raw`
      with oldest as (
        delete from drafts where user_id = current_actor() and name in (
          select name from drafts where user_id = current_actor() and name <> ${name} order by updated_at desc offset ${MAX_DRAFTS - 1})
      )
      insert into drafts (name, content) values (${name}, ${JSON.stringify(body)})
      on conflict (user_id, name) do update set content = excluded.content, updated_at = now()`.execute(sql);
    return null;
  }),

  route(discardDraft, async ({ sql }, { query: { name } }) => {
    await raw`delete from drafts where user_id = current_actor() and name = ${name}`.execute(sql);
    return null;
  }),
];
