export const conditionCodes = /* sql */ `
-- Public reference data that every organisation shares. Requests reach it only through the functions below.
create table condition_codes (code text primary key, name text not null);
alter table condition_codes enable row level security;

create table condition_code_loads (
  id integer generated always as identity primary key,
  file_name text not null,
  total integer not null,
  loaded_at timestamptz not null default clock_timestamp()
);
alter table condition_code_loads enable row level security;

-- A retired code stays, because records may still hold it.
create function load_condition_codes(file_name text, codes json) returns void
language sql security definer set search_path = public as $$
  select pg_advisory_xact_lock(hashtext('trialhead.codes'));
  insert into condition_codes select key, value from json_each_text(codes)
    on conflict (code) do update set name = excluded.name where condition_codes.name <> excluded.name;
  insert into condition_code_loads (file_name, total) select file_name, count(*) from condition_codes;
$$;

create function latest_code_load() returns setof condition_code_loads
language sql stable security definer set search_path = public as $$
  select * from condition_code_loads order by id desc limit 1
$$;

create function is_first_organisation() returns boolean
language sql stable security definer set search_path = public
  return current_org() = (select org_id from audit_events order by id limit 1);
`;
