const OF_A_SUBMISSION = /* sql */ `
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  submission_id uuid not null,
  participant_id uuid not null,
  study_id uuid not null,
  site_id uuid not null,
  created_at timestamptz not null default clock_timestamp(),
  foreign key (org_id, submission_id) references submissions (org_id, id),
  foreign key (org_id, participant_id) references participants (org_id, id)`;

export const submissions = /* sql */ `
-- One form for one card: made when it is assigned, and hidden when it is unassigned.
create table submissions (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  card_id uuid not null references enrolments,
  participant_id uuid not null,
  study_id uuid not null,
  site_id uuid not null,
  form_id uuid not null,
  form_version_id uuid not null,
  visit_id uuid,
  occurrence integer not null default 1,
  -- Whose permission governs it.
  purpose text not null check (purpose in ('screening', 'conduct')),
  -- Its form was the study's default pre-screening form when it was assigned.
  is_prescreening boolean not null default false,
  state text not null,
  due_on date,
  submitted_at timestamptz,
  submitted_by uuid,
  completed_at timestamptz,
  completed_by uuid,
  unassigned_at timestamptz,
  version integer not null default 1,
  created_at timestamptz not null default clock_timestamp(),
  unique (org_id, id),
  foreign key (org_id, participant_id) references participants (org_id, id),
  foreign key (org_id, study_id, site_id) references study_sites (org_id, study_id, site_id),
  foreign key (org_id, form_id) references forms (org_id, id),
  foreign key (org_id, form_version_id) references form_versions (org_id, id)
);
create unique index submissions_by_key on submissions (card_id, form_id, visit_id, occurrence) nulls not distinct
  where unassigned_at is null;
create index submissions_by_study on submissions (study_id, form_id, card_id);
create index submissions_by_participant on submissions (participant_id);
create index submissions_by_form on submissions (form_id);
call protect_table('submissions');
create index audit_events_by_submission on audit_events (record_id, id) where record_type = 'submissions';

alter table files add column submission_id uuid, add foreign key (org_id, submission_id) references submissions (org_id, id);

-- A row for each answer, so that the trail holds each field's history. A cleared answer keeps its row, with a null.
create table form_answers (${OF_A_SUBMISSION},
  name text not null,
  value jsonb,
  -- The submission's version when the value was written.
  version integer not null default 1,
  unique (submission_id, name)
);
create index form_answers_by_participant on form_answers (participant_id, name);
call protect_table('form_answers');
create index audit_events_by_answer on audit_events (record_id, id) where record_type = 'form_answers';

create table data_queries (${OF_A_SUBMISSION},
  name text not null,
  state text not null,
  version integer not null default 1,
  unique (org_id, id)
);
create index data_queries_by_submission on data_queries (submission_id);
create index data_queries_by_place on data_queries (study_id, site_id, state);
call protect_table('data_queries');

create table data_query_messages (${OF_A_SUBMISSION},
  query_id uuid not null,
  event text not null,
  message text,
  created_by uuid default current_actor(),
  foreign key (org_id, query_id) references data_queries (org_id, id)
);
create index data_query_messages_by_submission on data_query_messages (submission_id);
call protect_table('data_query_messages', privileges => 'select, insert, update (participant_id)');

-- The signer, the time and the meaning are in signatures.
create table submission_signatures (${OF_A_SUBMISSION},
  signature_id uuid not null unique,
  content_hash text not null,
  superseded_at timestamptz,
  foreign key (org_id, signature_id) references signatures (org_id, id)
);
create index submission_signatures_by_submission on submission_signatures (submission_id);
call protect_table('submission_signatures', privileges => 'select, insert, update (participant_id, superseded_at)');
`;
