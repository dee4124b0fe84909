export const boards = /* sql */ `
create table enrolments (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  participant_id uuid not null,
  study_id uuid not null,
  site_id uuid not null,
  state text not null,
  subject_id text,
  version integer not null default 1,
  created_at timestamptz not null default now(),
  unique (participant_id, study_id),
  foreign key (org_id, participant_id) references participants (org_id, id),
  foreign key (org_id, study_id, site_id) references study_sites (org_id, study_id, site_id)
);
create index enrolments_by_study_site on enrolments (study_id, site_id);
call protect_table('enrolments');
`;
