export const filesAndMail = /* sql */ `
-- The version of a record at which each of its fields last changed.
create table field_versions (
  org_id uuid not null default current_org(),
  record_id uuid not null,
  field text not null,
  version integer not null,
  primary key (record_id, field)
);
call isolate_by_org('field_versions', 'select, insert, update');

create table files (
  id uuid primary key,
  org_id uuid not null default current_org() references organisations,
  name text not null,
  content_type text not null,
  size bigint not null,
  sha256 text not null,
  -- A logo, or a study's picture or video: whoever has its address may see it.
  is_public boolean not null default false,
  participant_id uuid,
  study_id uuid,
  uploaded_by uuid default current_actor(),
  created_at timestamptz not null default clock_timestamp(),
  unique (org_id, id),
  foreign key (org_id, participant_id) references participants (org_id, id),
  foreign key (org_id, study_id) references studies (org_id, id)
);
call protect_table('files');

create table mail (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org() references organisations,
  recipient text not null,
  subject text not null,
  body text not null,
  sealed_link text,
  status text not null check (status in ('outbox', 'queued', 'sent', 'failed')),
  attempts integer not null default 0,
  last_error text,
  sent_at timestamptz,
  created_at timestamptz not null default clock_timestamp()
);
create index mail_by_org on mail (org_id, created_at);
call protect_table('mail', derived => '{body}', secrets => '{sealed_link}');
`;
