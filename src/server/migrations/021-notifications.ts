export const notifications = /* sql */ `
-- One person's pointer to something that happened. The act itself is in the audit trail, so these rows are not.
create table notifications (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  user_id uuid not null,
  study_id uuid not null,
  site_id uuid not null,
  topic text not null,
  audience text not null,
  -- Without a card, it stands for this many people who arrived together.
  card_id uuid references enrolments,
  people integer not null default 1,
  encounter_id uuid,
  submission_id uuid,
  actor_id uuid default current_actor(),
  created_at timestamptz not null default clock_timestamp(),
  read_at timestamptz,
  foreign key (org_id, user_id) references users (org_id, id),
  foreign key (org_id, study_id) references studies (org_id, id),
  foreign key (org_id, encounter_id) references encounters (org_id, id),
  foreign key (org_id, submission_id) references submissions (org_id, id)
);
create index notifications_by_user on notifications (user_id, created_at desc);
create index notifications_unread on notifications (user_id) where read_at is null;
create index notifications_by_age on notifications (created_at);
call isolate_by_org('notifications', 'select, insert, update');

create table notification_digests (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  user_id uuid not null unique,
  frequency text not null check (frequency in ('OFF', 'DAILY', 'WEEKLY', 'MONTHLY')),
  language text not null,
  -- The next digest tells of what came after this.
  covered_until timestamptz not null default now(),
  created_at timestamptz not null default now(),
  foreign key (org_id, user_id) references users (org_id, id)
);
call protect_table('notification_digests', derived => '{covered_until}');
`;
