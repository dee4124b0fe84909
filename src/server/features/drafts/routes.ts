import { sql as raw } from 'kysely';
import { discardDraft, getDraft, saveDraft } from '#contract/drafts.ts';
import { route, type Route } from '#server/platform/http/route.ts';

const MAX_DRAFTS = 100;

export const draftRoutes: Route[] = [
  route(getDraft, async ({ sql }, { query: { name } }) => {
    const { rows } = await raw<{ content: Record<string, unknown> }>`
      select content from drafts where user_id = current_actor() and name = ${name}`.execute(sql);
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
