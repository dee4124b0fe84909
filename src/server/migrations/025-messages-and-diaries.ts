const OF_A_CARD = /* sql */ `
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  card_id uuid not null references enrolments,
  participant_id uuid not null,
  study_id uuid not null,
  site_id uuid not null,
  created_at timestamptz not null default clock_timestamp(),
  foreign key (org_id, participant_id) references participants (org_id, id)`;

const OF_A_STUDY = /* sql */ `
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  study_id uuid not null,
  version integer not null default 1,
  created_at timestamptz not null default clock_timestamp(),
  foreign key (org_id, study_id) references studies (org_id, id)`;

export const messagesAndDiaries = /* sql */ `
-- It holds no address, text or link: those are made at the moment of sending.
create table participant_messages (${OF_A_CARD},
  invite_id uuid not null,
  kind text not null,
  channel text not null check (channel in ('EMAIL', 'SMS')),
  -- What a reminder is about. There is one reminder for each.
  occasion text,
  encounter_id uuid,
  status text not null,
  withheld_because text,
  attempts integer not null default 0,
  last_error text,
  sent_at timestamptz,
  outbox_id uuid references mail,
  unique (invite_id, occasion, channel),
  foreign key (org_id, invite_id) references dct_invites (org_id, id),
  foreign key (org_id, encounter_id) references encounters (org_id, id)
);
create index participant_messages_by_card on participant_messages (card_id, created_at);
create index participant_messages_by_participant on participant_messages (participant_id);
call protect_table('participant_messages');

alter table mail add column is_for_participant boolean not null default false;

create table reminder_settings (${OF_A_STUDY},
  send_at text not null,
  reminds_of_diaries boolean not null,
  reminds_of_forms boolean not null,
  reminds_of_visits boolean not null,
  days_before_visit integer not null,
  unique (study_id)
);
call protect_table('reminder_settings');

create table diaries (${OF_A_STUDY},
  form_id uuid not null,
  frequency text not null check (frequency in ('DAILY', 'WEEKLY', 'MONTHLY')),
  starts_at_step text not null check (starts_at_step in ('CONSENT', 'ENROLMENT')),
  -- Null: until the person leaves the study.
  periods integer,
  stopped_at timestamptz,
  unique (org_id, id),
  foreign key (org_id, form_id) references forms (org_id, id)
);
create index diaries_by_study on diaries (study_id);
create unique index diaries_by_form on diaries (form_id) where stopped_at is null;
call protect_table('diaries');

-- One day, week or month in which a person was asked for a diary. The answers are a submission.
create table diary_entries (${OF_A_CARD},
  diary_id uuid not null,
  form_version_id uuid not null,
  number integer not null,
  opens_on date not null,
  closes_on date not null,
  status text not null,
  submission_id uuid,
  unique (card_id, diary_id, number),
  foreign key (org_id, diary_id) references diaries (org_id, id),
  foreign key (org_id, form_version_id) references form_versions (org_id, id),
  foreign key (org_id, submission_id) references submissions (org_id, id)
);
create index diary_entries_by_place on diary_entries (study_id, site_id);
create index diary_entries_by_participant on diary_entries (participant_id);
call protect_table('diary_entries');

-- What is due is looked for every minute, and must not be slowed by years of entries.
create index diary_entries_open on diary_entries (card_id) where status = 'open';
create index submissions_in_draft on submissions (card_id) where state = 'draft';
`;
