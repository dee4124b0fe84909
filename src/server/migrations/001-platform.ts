export const platform = /* sql */ `
create extension if not exists pg_trgm;

-- Requests run as this role, because a table's owner bypasses row-level security.
do $$ begin
  if not exists (select from pg_roles where rolname = 'trialhead_app') then
    create role trialhead_app nologin;
  end if;
  if not pg_has_role('trialhead_app', case when current_setting('server_version_num')::int >= 160000 then 'set' else 'member' end) then
    execute format('grant trialhead_app to %I', current_user);
  end if;
end $$;
grant usage on schema public to trialhead_app;

create function request_setting(name text) returns text language sql stable parallel safe
  return nullif(current_setting('trialhead.' || name, true), '');
create function current_org() returns uuid language sql stable parallel safe
  return nullif(current_setting('trialhead.org', true), '')::uuid;
create function current_actor() returns uuid language sql stable parallel safe
  return nullif(current_setting('trialhead.actor', true), '')::uuid;

create procedure isolate_by_org(target regclass, privileges text) language plpgsql as $$ begin
  execute format('alter table %s enable row level security', target);
  execute format('create policy own_org on %s using (org_id = (select current_org()))', target);
  execute format('grant %s on %s to trialhead_app', privileges, target);
end $$;

create table audit_events (
  id bigint generated always as identity primary key,
  org_id uuid not null default current_org(),
  at timestamptz not null default clock_timestamp(),
  actor_id uuid default current_actor(),
  correlation_id text default request_setting('correlation'),
  operation text default request_setting('operation'),
  reason text default request_setting('reason'),
  action text not null,
  record_type text,
  record_id uuid,
  participant_id uuid,
  study_id uuid,
  site_id uuid,
  old_values jsonb,
  new_values jsonb,
  seen_participant_ids uuid[],
  details jsonb,
  seal_position bigint,
  seal bytea
);
create index audit_events_by_org on audit_events (org_id, id);
create index audit_events_by_participant on audit_events (participant_id, id) where participant_id is not null;
create index audit_events_unsealed on audit_events (id) where seal is null;
create unique index audit_events_chain on audit_events (org_id, seal_position) where seal is not null;
-- A request cannot choose the time, the actor or the seal of a record.
call isolate_by_org('audit_events',
  'select, insert (action, record_type, record_id, participant_id, study_id, site_id, seen_participant_ids, details)');

-- A function, so that its plan is kept: the call travels as plain text with the COMMIT.
create function record_event(text, text, uuid, uuid, uuid, uuid, uuid[], jsonb) returns void language plpgsql as $$ begin
  insert into audit_events (action, record_type, record_id, participant_id, study_id, site_id, seen_participant_ids, details)
  values ($1, $2, $3, $4, $5, $6, $7, $8);
end $$;

create function refuse_change() returns trigger language plpgsql as $$ begin
  raise exception '% on % is not allowed', tg_op, tg_table_name;
end $$;
create trigger never_removed before delete or truncate on audit_events for each statement execute function refuse_change();
create trigger never_edited before update of id, org_id, at, actor_id, correlation_id, operation, reason, action,
  record_type, record_id, participant_id, study_id, site_id, old_values, new_values, seen_participant_ids, details
  on audit_events for each statement execute function refuse_change();
create trigger sealed_once before update on audit_events for each row when (old.seal is not null)
  execute function refuse_change();

create function redact(record jsonb, secrets text[]) returns jsonb language sql immutable
  return case when secrets = '{}' then record else
    (select jsonb_object_agg(key, case when key = any (secrets) then '"[redacted]"' else value end) from jsonb_each(record))
  end;

-- Once per statement, so that a bulk write costs one insert. Arguments: the columns to leave out, those to redact, and
-- those that hold the row's participant, study and site.
create function record_changes() returns trigger language plpgsql security definer set search_path = public as $$
declare
  omitted text[] := tg_argv[0]::text[] || '{id,org_id,version,created_at,updated_at}'::text[];
  secrets text[] := tg_argv[1]::text[];
begin
  if tg_op = 'INSERT' then
    insert into audit_events (org_id, action, record_type, record_id, participant_id, study_id, site_id, new_values)
    select n.org_id, 'create', tg_table_name, n.id, (r ->> tg_argv[2])::uuid, (r ->> tg_argv[3])::uuid,
      (r ->> tg_argv[4])::uuid, redact(jsonb_strip_nulls(r - omitted), secrets)
    from new_rows n, to_jsonb(n) r;
  elsif tg_op = 'DELETE' then
    insert into audit_events (org_id, action, record_type, record_id, participant_id, study_id, site_id, old_values)
    select o.org_id, 'delete', tg_table_name, o.id, (r ->> tg_argv[2])::uuid, (r ->> tg_argv[3])::uuid,
      (r ->> tg_argv[4])::uuid, redact(jsonb_strip_nulls(r - omitted), secrets)
    from old_rows o, to_jsonb(o) r;
  else
    -- Paired by grouping: transition tables have no index, and a cached plan could join them in a nested loop.
    insert into audit_events (org_id, action, record_type, record_id, participant_id, study_id, site_id, old_values, new_values)
    select (r ->> 'org_id')::uuid, 'update', tg_table_name, pair.id, (r ->> tg_argv[2])::uuid, (r ->> tg_argv[3])::uuid,
      (r ->> tg_argv[4])::uuid, redact(changed.before, secrets), redact(changed.after, secrets)
    from (
      select id, (array_agg(record) filter (where is_new))[1] r, (array_agg(record) filter (where not is_new))[1] was
      from (select id, true is_new, to_jsonb(n) record from new_rows n union all select id, false, to_jsonb(o) from old_rows o) both_rows
      group by id
    ) pair, lateral (
      select jsonb_object_agg(key, was -> key) as before, jsonb_object_agg(key, value) as after
      from jsonb_each(r - omitted) where value is distinct from was -> key
    ) changed
    where changed.after is not null;
  end if;
  return null;
end $$;

-- Every table of records calls this once. It needs the columns id and org_id.
create procedure protect_table(
  target regclass, derived text[] default '{}', secrets text[] default '{}', privileges text default 'select, insert, update'
) language plpgsql as $$
declare
  arguments text := format('%L, %L, %L, %L, %L', derived, secrets,
    case target::text when 'participants' then 'id' else 'participant_id' end,
    case target::text when 'studies' then 'id' else 'study_id' end,
    case target::text when 'sites' then 'id' else 'site_id' end);
  creation text := 'create trigger audit_%1$s after %1$s on %2$s referencing %3$s for each statement execute function record_changes(%4$s)';
begin
  call isolate_by_org(target, privileges);
  execute format(creation, 'insert', target, 'new table as new_rows', arguments);
  execute format(creation, 'update', target, 'old table as old_rows new table as new_rows', arguments);
  execute format(creation, 'delete', target, 'old table as old_rows', arguments);
  execute format('create trigger never_truncated before truncate on %s for each statement execute function refuse_change()', target);
end $$;

create table organisations (
  id uuid primary key default gen_random_uuid(),
  org_id uuid generated always as (id) stored,
  name text not null,
  theme jsonb not null,
  details jsonb not null,
  release_toggles text[] not null,
  is_demo boolean not null default false,
  version integer not null default 1,
  created_at timestamptz not null default now()
);
call protect_table('organisations');

-- References include org_id throughout: a foreign key is checked without row-level security.
create table sites (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org() references organisations,
  name text not null,
  code text not null,
  time_zone text not null,
  version integer not null default 1,
  created_at timestamptz not null default now(),
  unique (org_id, id),
  unique (org_id, name)
);
call protect_table('sites');

create table studies (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org() references organisations,
  trial_id text not null,
  trial_name text not null,
  trial_full_name text not null,
  status text not null,
  phase text,
  no_of_participants integer,
  archived boolean not null default false,
  version integer not null default 1,
  created_at timestamptz not null default now(),
  unique (org_id, id),
  unique (org_id, trial_id)
);
call protect_table('studies');

create table study_sites (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  study_id uuid not null,
  site_id uuid not null,
  version integer not null default 1,
  created_at timestamptz not null default now(),
  unique (org_id, study_id, site_id),
  foreign key (org_id, study_id) references studies (org_id, id),
  foreign key (org_id, site_id) references sites (org_id, id)
);
call protect_table('study_sites');

create table roles (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org() references organisations,
  name text not null,
  abilities jsonb not null,
  sees_all_participants boolean not null default false,
  is_default boolean not null default false,
  version integer not null default 1,
  created_at timestamptz not null default now(),
  unique (org_id, id),
  unique (org_id, name)
);
call protect_table('roles');

-- One person's credentials, across organisations. Requests cannot read it.
create table accounts (
  id uuid primary key default gen_random_uuid(),
  email text not null unique check (email = lower(email)),
  password_hash text,
  created_at timestamptz not null default now()
);
alter table accounts enable row level security;

-- An account's membership of one organisation.
create table users (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org() references organisations,
  account_id uuid not null references accounts,
  email text not null,
  first_name text not null,
  last_name text not null,
  role_id uuid not null,
  home_site_id uuid,
  is_active boolean not null default true,
  version integer not null default 1,
  created_at timestamptz not null default clock_timestamp(),
  unique (org_id, id),
  unique (account_id, org_id),
  foreign key (org_id, role_id) references roles (org_id, id),
  foreign key (org_id, home_site_id) references sites (org_id, id)
);
call protect_table('users');

create table study_site_staff (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  user_id uuid not null,
  study_id uuid not null,
  site_id uuid not null,
  role_id uuid,
  created_at timestamptz not null default now(),
  unique (user_id, study_id, site_id),
  foreign key (org_id, user_id) references users (org_id, id),
  foreign key (org_id, role_id) references roles (org_id, id),
  foreign key (org_id, study_id, site_id) references study_sites (org_id, study_id, site_id)
);
call protect_table('study_site_staff', privileges => 'select, insert, update, delete');

create table idempotency_keys (
  org_id uuid not null default current_org(),
  user_id uuid not null default current_actor(),
  key text not null,
  fingerprint text not null,
  response text,
  created_at timestamptz not null default now(),
  primary key (user_id, key)
);
call isolate_by_org('idempotency_keys', 'select, insert, update');

create table drafts (
  org_id uuid not null default current_org(),
  user_id uuid not null default current_actor(),
  name text not null,
  content jsonb not null,
  updated_at timestamptz not null default now(),
  primary key (user_id, name)
);
call isolate_by_org('drafts', 'select, insert, update, delete');

create function grants_of(member users) returns json language plpgsql stable as $$ begin
  return (
    select json_build_object('abilities', r.abilities, 'seesAllParticipants', r.sees_all_participants,
      'homeSiteId', member.home_site_id,
      'studySites', (
        select coalesce(json_agg(json_build_object('studyId', s.study_id, 'siteId', s.site_id,
          'abilities', (select abilities from roles where id = s.role_id))), '[]')
        from study_site_staff s where s.user_id = member.id))
    from roles r where r.id = member.role_id);
end $$;

-- Starts a request in one round trip: finds the member, then narrows the transaction to their organisation.
create function open_request(account uuid, org uuid, correlation text, operation text) returns json language plpgsql as $$
declare
  member users;
  found_member json;
begin
  select * into member from users u where u.account_id = account and (org is null or u.org_id = org)
    order by u.is_active desc, u.created_at limit 1;
  if found then
    select json_build_object('userId', member.id, 'orgId', member.org_id, 'isActive', member.is_active,
      'timeZone', coalesce((select time_zone from sites where id = member.home_site_id), 'UTC'),
      'grants', grants_of(member)) into found_member;
  end if;
  perform set_config('trialhead.org', member.org_id::text, true), set_config('trialhead.actor', member.id::text, true),
    set_config('trialhead.correlation', correlation, true), set_config('trialhead.operation', operation, true),
    set_config('role', 'trialhead_app', true);
  return found_member;
end $$;

create function my_organisations() returns table (org_id uuid, name text)
language sql stable security definer set search_path = public as $$
  select o.id, o.name from users me
  join users u on u.account_id = me.account_id and u.is_active
  join organisations o on o.id = u.org_id
  where me.id = current_actor() order by o.name
$$;
`;
