export const participants = /* sql */ `
create table participants (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  home_site_id uuid,
  first_name text not null,
  last_name text not null,
  email text,
  primary_mobile text,
  preferred_contact_type text,
  gender text,
  other_gender text,
  clinical_sex text,
  dob date,
  participant_client_id text,
  health_card_number text,
  health_card_province text,
  physician text,
  physician_mobile text,
  referred_physician text,
  deceased boolean not null default false,
  deceased_on date,
  restricted_profile boolean not null default false,
  street_address text,
  city text,
  country text,
  province text,
  postal_code text,
  height double precision,
  height_unit text,
  weight double precision,
  weight_unit text,
  bsa double precision,
  allergies text,
  ecog_score smallint,
  ecog_before_death smallint,
  diagnosis_year smallint,
  treatment_init date,
  tags jsonb not null default '[]',
  conditions jsonb not null default '[]',
  import_batch_id uuid,
  created_by uuid default current_actor(),
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  deleted_at timestamptz,
  version integer not null default 1,
  -- For each edited field, the version that last changed it: edits to different fields merge.
  field_versions jsonb not null default '{}',
  is_complete boolean not null,
  sort_name text collate "C" not null,
  search_text text not null,
  name_key text collate "C" not null,
  email_key text collate "C",
  health_card_key text collate "C",
  unique (org_id, id),
  foreign key (org_id, home_site_id) references sites (org_id, id)
);
create index participants_by_name on participants (org_id, sort_name, id) where deleted_at is null;
create index participants_by_date_added on participants (org_id, created_at, id) where deleted_at is null;
create index participants_by_home_site on participants (org_id, home_site_id) where deleted_at is null;
create index participants_by_dob on participants (org_id, dob) where deleted_at is null;
create index participants_by_name_key on participants (org_id, name_key) where deleted_at is null;
create index participants_by_email on participants (org_id, email_key) where deleted_at is null and email_key is not null;
create index participants_by_phone on participants (org_id, primary_mobile) where deleted_at is null and primary_mobile is not null;
create index participants_by_health_card on participants (org_id, health_card_key) where deleted_at is null and health_card_key is not null;
create index participants_by_batch on participants (import_batch_id) where import_batch_id is not null;
create index participants_search on participants using gin (search_text gin_trgm_ops) where deleted_at is null;
call protect_table('participants',
  derived => '{field_versions,is_complete,sort_name,search_text,name_key,email_key,health_card_key,ecog_before_death,created_by}');

-- Row-level security hides the trigram index from LIKE, so this runs as the owner and filters by organisation itself.
-- Patterns come longest first. It answers with what a list needs for its scope and order, saving a read of each row.
create function participants_matching(patterns text[], also uuid[])
returns table (id uuid, sort_name text, dob date, created_at timestamptz, home_site_id uuid, created_by uuid)
language plpgsql stable security definer rows 100 set search_path = public
set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off as $$
declare
  org uuid := current_org();
  longest text := patterns[1];
  next_longest text := coalesce(patterns[2], patterns[1]);
begin
  if length(longest) >= length('%abc%') then
    -- IS TRUE keeps the planner from walking the whole organisation by one of its other indexes.
    return query select p.id, p.sort_name, p.dob, p.created_at, p.home_site_id, p.created_by from participants p
      where p.search_text like longest and p.search_text like next_longest and p.search_text like all (patterns)
        and (p.org_id = org) is true and p.deleted_at is null and p.id <> all (also);
  elsif longest is not null then
    -- Under three letters there is no trigram to look up.
    return query select p.id, p.sort_name, p.dob, p.created_at, p.home_site_id, p.created_by from participants p
      where p.search_text like all (patterns) and p.org_id = org and p.deleted_at is null and p.id <> all (also);
  end if;
  if also <> '{}' then
    return query select p.id, p.sort_name, p.dob, p.created_at, p.home_site_id, p.created_by from participants p
      where p.id = any (also) and (p.org_id = org) is true and p.deleted_at is null;
  end if;
end $$;
`;
