export const signatures = /* sql */ `
-- Asked for, then signed by a fresh sign-in, then used once.
create table signatures (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  user_id uuid not null default current_actor(),
  meaning text not null,
  content jsonb not null,
  content_hash text not null,
  nonce text not null,
  token_hash text unique,
  signer_name text,
  requested_at timestamptz not null default clock_timestamp(),
  signed_at timestamptz,
  used_at timestamptz,
  unique (org_id, id),
  foreign key (org_id, user_id) references users (org_id, id)
);
-- What was signed may be about a participant, so the trail holds its hash.
call protect_table('signatures', derived => '{content}', secrets => '{nonce,token_hash}');

create table profile_unlocks (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  participant_id uuid not null,
  user_id uuid not null default current_actor(),
  code text not null,
  reason text not null,
  signature_id uuid not null unique,
  expires_at timestamptz not null,
  created_at timestamptz not null default clock_timestamp(),
  foreign key (org_id, participant_id) references participants (org_id, id),
  foreign key (org_id, user_id) references users (org_id, id),
  foreign key (org_id, signature_id) references signatures (org_id, id)
);
create index profile_unlocks_by_user on profile_unlocks (user_id, expires_at);
call protect_table('profile_unlocks', privileges => 'select, insert');

-- A restricted profile's place in a sorted list would tell its name.
update participants set sort_name = chr(1114111) || ' ' || chr(1114111) where restricted_profile;

-- As before, but a restricted profile is found by its details only if it is among those unlocked.
drop function participants_matching;
create function participants_matching(patterns text[], also uuid[], unlocked uuid[])
returns table (id uuid, sort_name text, dob date, created_at timestamptz, home_site_id uuid, created_by uuid, restricted_profile boolean)
language plpgsql stable security definer rows 100 set search_path = public
set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off as $$
declare
  org uuid := current_org();
  longest text := patterns[1];
  next_longest text := coalesce(patterns[2], patterns[1]);
begin
  if length(longest) >= length('%abc%') then
    return query select p.id, p.sort_name, p.dob, p.created_at, p.home_site_id, p.created_by, p.restricted_profile from participants p
      where p.search_text like longest and p.search_text like next_longest and p.search_text like all (patterns)
        and (p.org_id = org) is true and p.deleted_at is null and p.id <> all (also)
        and (not p.restricted_profile or p.id = any (unlocked));
  elsif longest is not null then
    return query select p.id, p.sort_name, p.dob, p.created_at, p.home_site_id, p.created_by, p.restricted_profile from participants p
      where p.search_text like all (patterns) and p.org_id = org and p.deleted_at is null and p.id <> all (also)
        and (not p.restricted_profile or p.id = any (unlocked));
  end if;
  if also <> '{}' then
    return query select p.id, p.sort_name, p.dob, p.created_at, p.home_site_id, p.created_by, p.restricted_profile from participants p
      where p.id = any (also) and (p.org_id = org) is true and p.deleted_at is null;
  end if;
end $$;
`;
