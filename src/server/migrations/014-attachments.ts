export const attachments = /* sql */ `
alter table files
  add column site_id uuid,
  add column malware_scan_result text not null default 'Not scanned'
    check (malware_scan_result in ('Not scanned', 'Scanning', 'Clean', 'Malicious')),
  -- What the scanner found, or why it gave no verdict.
  add column scan_detail text,
  add foreign key (org_id, site_id) references sites (org_id, id);

-- A participant's or a study's. The row names its latest version.
create table attachments (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  participant_id uuid,
  study_id uuid,
  name text not null,
  file_id uuid not null,
  version integer not null default 1,
  created_at timestamptz not null default clock_timestamp(),
  deleted_at timestamptz,
  check ((participant_id is null) <> (study_id is null)),
  unique (org_id, id),
  foreign key (org_id, participant_id) references participants (org_id, id),
  foreign key (org_id, study_id) references studies (org_id, id),
  foreign key (org_id, file_id) references files (org_id, id)
);
create index attachments_by_participant on attachments (participant_id);
create index attachments_by_study on attachments (study_id);
call protect_table('attachments');

alter table files
  add column attachment_id uuid,
  add column attachment_version integer,
  add unique (attachment_id, attachment_version),
  add foreign key (org_id, attachment_id) references attachments (org_id, id) deferrable initially deferred;

-- On a person, or on one of their cards.
create table comments (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  participant_id uuid not null,
  card_id uuid references enrolments,
  study_id uuid,
  site_id uuid,
  comment_text text not null,
  file_id uuid,
  created_by uuid default current_actor(),
  created_at timestamptz not null default clock_timestamp(),
  foreign key (org_id, participant_id) references participants (org_id, id),
  foreign key (org_id, study_id, site_id) references study_sites (org_id, study_id, site_id),
  foreign key (org_id, file_id) references files (org_id, id)
);
create index comments_by_participant on comments (participant_id, created_at);
call protect_table('comments', derived => '{created_by}');
`;
