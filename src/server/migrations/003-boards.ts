export const boards = /* sql */ `
-- A study's columns, statuses, referral sources and not-enrolled reasons. System entries have a kind.
create table board_options (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  study_id uuid not null,
  list text not null check (list in ('column', 'status', 'source', 'reason')),
  kind text,
  title text not null,
  text_color text not null,
  background_color text not null,
  position integer not null,
  version integer not null default 1,
  created_at timestamptz not null default now(),
  unique (org_id, study_id, id),
  unique (study_id, list, kind),
  foreign key (org_id, study_id) references studies (org_id, id)
);
create unique index board_options_by_title on board_options (study_id, list, lower(title));
call protect_table('board_options');

-- A card. It is never removed.
create table enrolments (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  participant_id uuid not null,
  study_id uuid not null,
  site_id uuid not null,
  state text not null,
  previous_state text,
  stage_entered_at timestamptz not null default now(),
  screening_number integer,
  subject_id text check (subject_id = upper(subject_id)),
  -- The status that staff chose. Null stands for the study's first.
  status_id uuid,
  source_id uuid,
  screening_failure boolean not null default false,
  screening_failure_reason text,
  not_enrolled_reason_id uuid,
  not_enrolled_note text,
  updated_by uuid default current_actor(),
  version integer not null default 1,
  created_at timestamptz not null default now(),
  unique (participant_id, study_id),
  unique (study_id, site_id, screening_number),
  foreign key (org_id, participant_id) references participants (org_id, id),
  foreign key (org_id, study_id, site_id) references study_sites (org_id, study_id, site_id),
  foreign key (org_id, study_id, status_id) references board_options (org_id, study_id, id),
  foreign key (org_id, study_id, source_id) references board_options (org_id, study_id, id),
  foreign key (org_id, study_id, not_enrolled_reason_id) references board_options (org_id, study_id, id)
);
create index enrolments_by_column on enrolments (study_id, site_id, state, stage_entered_at desc, id) include (org_id);
create index enrolments_by_subject on enrolments (org_id, subject_id) where subject_id is not null;
call protect_table('enrolments', derived => '{previous_state,stage_entered_at,screening_number,updated_by}');

-- Every step of every lifecycle, for counts and times. A record's creation has no from_state.
create table lifecycle_transitions (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org() references organisations,
  machine text not null,
  record_id uuid not null,
  study_id uuid,
  site_id uuid,
  from_state text,
  to_state text not null,
  event text not null,
  at timestamptz not null default clock_timestamp()
);
create index lifecycle_transitions_by_place on lifecycle_transitions (org_id, machine, study_id, site_id);
create index lifecycle_transitions_by_record on lifecycle_transitions (record_id, at);
call protect_table('lifecycle_transitions', privileges => 'select, insert');
`;
