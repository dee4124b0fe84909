export const people = /* sql */ `
-- The status is derived, because someone who is deactivated before joining goes back to being invited.
alter table users add phone text, add lms_role text,
  add has_joined boolean not null default true,
  add status text not null generated always as
    (case when not is_active then 'deactivated' when has_joined then 'active' else 'invited' end) stored;

-- One-time links. Only a hash of each token is kept.
create table account_links (
  token_hash text primary key,
  org_id uuid not null default current_org(),
  user_id uuid not null,
  purpose text not null,
  created_at timestamptz not null default clock_timestamp(),
  expires_at timestamptz not null,
  used_at timestamptz,
  withdrawn_at timestamptz,
  foreign key (org_id, user_id) references users (org_id, id)
);
create index account_links_by_user on account_links (user_id);
call isolate_by_org('account_links', 'select, insert, update');

-- Apart from users, whose every change is audited.
create table user_activity (
  user_id uuid primary key references users,
  org_id uuid not null,
  at timestamptz not null
);
call isolate_by_org('user_activity', 'select');

create table user_imports (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  -- A cancellation that arrives first leaves an empty import with this key, which the import then runs into.
  attempt_key text,
  user_ids uuid[] not null,
  created_by uuid not null default current_actor(),
  created_at timestamptz not null default now(),
  unique (created_by, attempt_key),
  foreign key (org_id, created_by) references users (org_id, id)
);
call protect_table('user_imports', derived => '{attempt_key,created_by}');

-- A study's staff can be changed from the study too, and a stale edit of the user must not undo that.
create function note_staff_change() returns trigger language plpgsql as $$ begin
  with changed as (update users set version = version + 1 where id = coalesce(new.user_id, old.user_id) returning org_id, id, version)
  insert into field_versions (org_id, record_id, field, version) select org_id, id, 'studySites', version from changed
  on conflict (record_id, field) do update set version = excluded.version;
  return null;
end $$;
create trigger changes_user after insert or delete on study_site_staff for each row execute function note_staff_change();

-- Tells a request nothing about the account, not even whether it is new.
create function account_for(address text) returns uuid language sql security definer set search_path = public as $$
  insert into accounts (email) values (address) on conflict (email) do update set email = excluded.email returning id
$$;

create or replace function open_request(account uuid, org uuid, correlation text, operation text) returns json language plpgsql as $$
declare
  member users;
  found_member json;
begin
  select * into member from users u where u.account_id = account and u.has_joined and (org is null or u.org_id = org)
    order by u.is_active desc, u.created_at limit 1;
  if found then
    select json_build_object('userId', member.id, 'orgId', member.org_id, 'isActive', member.is_active,
      'timeZone', coalesce((select time_zone from sites where id = member.home_site_id), 'UTC'),
      'grants', grants_of(member)) into found_member;
    -- One write in five minutes. An open connection is not activity, and no request waits for another to note it.
    if operation <> 'subscribe'
      and not exists (select from user_activity where user_id = member.id and at > now() - interval '5 minutes') then
      if pg_try_advisory_xact_lock(hashtextextended('trialhead.activity.' || member.id, 0)) then
        insert into user_activity values (member.id, member.org_id, now()) on conflict (user_id) do update set at = now();
      end if;
    end if;
  end if;
  perform set_config('trialhead.org', member.org_id::text, true), set_config('trialhead.actor', member.id::text, true),
    set_config('trialhead.correlation', correlation, true), set_config('trialhead.operation', operation, true),
    set_config('role', 'trialhead_app', true);
  return found_member;
end $$;

create or replace function my_organisations() returns table (org_id uuid, name text)
language sql stable security definer set search_path = public as $$
  select o.id, o.name from users me
  join users u on u.account_id = me.account_id and u.status = 'active'
  join organisations o on o.id = u.org_id
  where me.id = current_actor() order by o.name
$$;
`;
