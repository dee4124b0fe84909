const OF_A_STUDY = /* sql */ `
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  study_id uuid not null,
  version integer not null default 1,
  created_at timestamptz not null default clock_timestamp(),
  unique (org_id, id),
  foreign key (org_id, study_id) references studies (org_id, id)`;

const OF_A_CARD = /* sql */ `${OF_A_STUDY},
  card_id uuid not null references enrolments,
  participant_id uuid not null,
  site_id uuid not null,
  foreign key (org_id, participant_id) references participants (org_id, id)`;

export const visits = /* sql */ `
-- A visit of the protocol. Its days count from the visit that it depends on, or else from the baseline.
create table visits (${OF_A_STUDY},
  name text not null,
  visit_type text not null,
  position integer not null,
  is_baseline boolean not null default false,
  depends_on_id uuid,
  day_from integer not null,
  day_to integer not null,
  window_before integer not null,
  window_after integer not null,
  tags text[] not null,
  info text,
  updated_by uuid default current_actor(),
  deleted_at timestamptz,
  foreign key (org_id, depends_on_id) references visits (org_id, id)
);
create index visits_by_study on visits (study_id, position);
call protect_table('visits', derived => '{updated_by}');

create table visit_forms (${OF_A_STUDY},
  visit_id uuid not null,
  form_id uuid not null,
  position integer not null,
  assignment_type text not null,
  repeat_every integer,
  repeat_unit text,
  repeat_count integer,
  deleted_at timestamptz,
  foreign key (org_id, visit_id) references visits (org_id, id),
  foreign key (org_id, form_id) references forms (org_id, id)
);
create unique index visit_forms_by_visit on visit_forms (visit_id, form_id) where deleted_at is null;
call protect_table('visit_forms');

create table study_groups (${OF_A_STUDY},
  name text not null,
  deleted_at timestamptz
);
create unique index study_groups_by_name on study_groups (study_id, lower(name)) where deleted_at is null;
call protect_table('study_groups');

create table group_members (${OF_A_CARD},
  group_id uuid not null,
  deleted_at timestamptz,
  foreign key (org_id, group_id) references study_groups (org_id, id)
);
create unique index group_members_by_card on group_members (card_id, group_id) where deleted_at is null;
create index group_members_by_group on group_members (group_id);
create index group_members_by_participant on group_members (participant_id);
call protect_table('group_members');

-- An enrolled person's time in the study.
create table participations (${OF_A_CARD},
  state text not null,
  enrolled_on date not null,
  baseline_date date,
  ended_on date,
  end_reason text,
  randomised_on date,
  randomisation_number text,
  randomisation_group_id uuid,
  updated_by uuid default current_actor(),
  unique (card_id),
  foreign key (org_id, randomisation_group_id) references study_groups (org_id, id)
);
create index participations_by_place on participations (study_id, site_id, state);
create index participations_by_participant on participations (participant_id);
create unique index participations_by_number on participations (study_id, upper(randomisation_number));
call protect_table('participations', derived => '{updated_by}');

insert into participations (org_id, card_id, participant_id, study_id, site_id, state, enrolled_on, created_at)
select e.org_id, e.id, e.participant_id, e.study_id, e.site_id, 'onStudy', (e.stage_entered_at at time zone s.time_zone)::date, e.stage_entered_at
from enrolments e join sites s on s.id = e.site_id where e.state = 'enrolled';

-- One person's visit: of the protocol, or without visit_id an unplanned one. With a time, it is on the calendar.
create table encounters (${OF_A_CARD},
  visit_id uuid,
  title text,
  state text not null,
  target_date date,
  earliest_date date,
  latest_date date,
  -- The site's date of starts_at.
  booked_date date,
  starts_at timestamptz,
  ends_at timestamptz,
  staff_id uuid,
  contact_method text,
  note text,
  actual_date date,
  due_date date generated always as (coalesce(actual_date, booked_date, target_date)) stored,
  -- Cancelled because the person left the study, so a correction of that brings it back.
  is_stopped boolean not null default false,
  updated_by uuid default current_actor(),
  unique (card_id, visit_id),
  check ((visit_id is null) <> (title is null)),
  check (ends_at > starts_at),
  foreign key (org_id, visit_id) references visits (org_id, id),
  foreign key (org_id, staff_id) references users (org_id, id)
);
create index encounters_by_date on encounters (study_id, site_id, due_date);
create index encounters_by_staff on encounters (staff_id, starts_at) where staff_id is not null;
create index encounters_by_visit on encounters (visit_id);
create index encounters_by_participant on encounters (participant_id);
call protect_table('encounters', derived => '{updated_by,due_date}');

alter table submissions add foreign key (org_id, visit_id) references encounters (org_id, id);
create index submissions_by_visit on submissions (visit_id) where visit_id is not null;

-- A visit outside its window. It is withdrawn, never removed, when the date or the window changes.
create table protocol_deviations (${OF_A_CARD},
  encounter_id uuid not null,
  kind text not null check (kind in ('booked', 'completed')),
  visit_date date not null,
  earliest_date date not null,
  latest_date date not null,
  reason text not null,
  created_by uuid default current_actor(),
  withdrawn_at timestamptz,
  foreign key (org_id, encounter_id) references encounters (org_id, id)
);
create unique index protocol_deviations_in_force on protocol_deviations (encounter_id) where withdrawn_at is null;
create index protocol_deviations_by_study on protocol_deviations (study_id, created_at);
create index protocol_deviations_by_participant on protocol_deviations (participant_id);
call protect_table('protocol_deviations');
`;
