export const matching = /* sql */ `
-- The new keys are expressions over stored columns, so building the indexes gives every existing record its own.
create function postal_key(code text) returns text language sql immutable parallel safe
  return case when code < 'A' collate "C" then left(translate(code, ' -', ''), 5) else lower(translate(code, ' -', '')) end;
create index participants_by_postal_key on participants (org_id, (postal_key(postal_code) collate "C")) where deleted_at is null;
create index participants_by_one_sound on participants (org_id, split_part(name_key, ' ', 1), (postal_key(postal_code) collate "C"))
  where deleted_at is null;
create index participants_by_other_sound on participants (org_id, split_part(name_key, ' ', 2), (postal_key(postal_code) collate "C"))
  where deleted_at is null;

-- Row-level security hides expression indexes, so this runs as the owner and filters by organisation itself. Each key
-- gives at most 100 people: one that more share, such as a clinic's phone, identifies nobody.
create function match_candidates(
  names text[], births date[], emails text[], phones text[], cards text[], postal_codes text[], sounds text[], sounds_at text[]
) returns table (id uuid, home_site_id uuid, first_name text, last_name text, email text, primary_mobile text, dob date,
  postal_code text, health_card_number text)
language plpgsql stable security definer rows 20 set search_path = public
set plan_cache_mode = force_generic_plan set enable_seqscan = off set enable_bitmapscan = off set jit = off as $$
declare
  org uuid := current_org();
begin
  return query
  with live as not materialized (
    select p.id, p.home_site_id, p.first_name, p.last_name, p.email, p.primary_mobile, p.dob, p.postal_code, p.health_card_number,
      p.name_key, p.email_key, p.health_card_key, postal_key(p.postal_code) collate "C" as postal,
      split_part(p.name_key, ' ', 1) as one_sound, split_part(p.name_key, ' ', 2) as other_sound
    from participants p where p.org_id = org and p.deleted_at is null
  )
  select distinct on (c.id) c.id, c.home_site_id, c.first_name, c.last_name, c.email, c.primary_mobile, c.dob, c.postal_code, c.health_card_number
  from (
    select f.* from unnest(names) k, lateral (select * from live l where l.name_key = k limit 100) f
    union all select f.* from unnest(births) k, lateral (select * from live l where l.dob = k limit 100) f
    union all select f.* from unnest(emails) k, lateral (select * from live l where l.email_key = k limit 100) f
    union all select f.* from unnest(phones) k, lateral (select * from live l where l.primary_mobile = k limit 100) f
    union all select f.* from unnest(cards) k, lateral (select * from live l where l.health_card_key = k limit 100) f
    union all select f.* from unnest(postal_codes) k, lateral (select * from live l where l.postal = k limit 100) f
    union all select f.* from unnest(sounds) k, lateral (select * from live l where l.one_sound = k limit 100) f
    union all select f.* from unnest(sounds) k, lateral (select * from live l where l.other_sound = k limit 100) f
    union all select f.* from unnest(sounds_at) k, lateral (
      select * from live l where l.one_sound = split_part(k, ' ', 1) and l.postal = split_part(k, ' ', 2) limit 100) f
    union all select f.* from unnest(sounds_at) k, lateral (
      select * from live l where l.other_sound = split_part(k, ' ', 1) and l.postal = split_part(k, ' ', 2) limit 100) f
  ) c;
end $$;

-- Two records that someone found to be two people.
create table distinct_people (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  participant_id uuid not null,
  other_id uuid not null,
  created_at timestamptz not null default clock_timestamp(),
  unique (participant_id, other_id),
  foreign key (org_id, participant_id) references participants (org_id, id),
  foreign key (org_id, other_id) references participants (org_id, id)
);
call protect_table('distinct_people', privileges => 'select, insert');

-- participant_id is the record that was kept. The trail has each change, so it leaves out the notes for undoing them.
create table participant_merges (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  participant_id uuid not null,
  merged_id uuid not null,
  undo_notes jsonb not null,
  created_by uuid default current_actor(),
  created_at timestamptz not null default clock_timestamp(),
  undone_at timestamptz,
  foreign key (org_id, participant_id) references participants (org_id, id),
  foreign key (org_id, merged_id) references participants (org_id, id)
);
create unique index participant_merges_by_merged on participant_merges (merged_id) where undone_at is null;
create index participant_merges_by_kept on participant_merges (participant_id);
call protect_table('participant_merges', derived => '{undo_notes,created_by}');

-- The record that stands for a person today, through any number of merges.
create function survivor_of(person uuid) returns uuid language plpgsql stable strict as $$ begin
  return coalesce(survivor_of((select participant_id from participant_merges where merged_id = person and undone_at is null)), person);
end $$;

-- The lesser of a merged person's two cards in one study. It stays on the hidden record, and in the screening log.
alter table enrolments add column is_superseded boolean not null default false;
create index enrolments_superseded on enrolments (org_id, id) where is_superseded;
-- Checked after each statement, so that two cards can change places.
alter table enrolments drop constraint enrolments_participant_id_study_id_key, add unique (participant_id, study_id) deferrable;
`;
