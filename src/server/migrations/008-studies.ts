export const studies = /* sql */ `
alter table studies
  add alternative_trial_id text,
  add introduction text,
  add description text,
  add plain_language_description text,
  add medical_condition jsonb not null default '[]',
  add study_type text,
  add duration text,
  add intervention text[] not null default '{}',
  -- A day, or only a month.
  add start_date text,
  add lead_sponser text,
  add principle_investigator text,
  add managing_organisation text,
  add contact_name text,
  add contact_phone text,
  add contact_email text,
  add image uuid,
  add video uuid,
  add study_tags text[] not null default '{}',
  add search_tags text[] not null default '{}',
  add is_active boolean not null default true,
  -- False for the studies that are already there: an upgrade makes nothing public.
  add is_listed boolean not null default false,
  add no_of_visits integer,
  add schedule_assessments text,
  add treatment_administration text,
  add no_of_visits_first_cycle integer,
  add treatment_cycle_length text,
  add inclusion_criteria text[] not null default '{}',
  add exclusion_criteria text[] not null default '{}',
  add eligible_gender text not null default 'ALL',
  add is_healthy_volunteer boolean not null default false,
  add minimum_age double precision,
  add maximum_age double precision,
  add maximum_ecog_score integer,
  add registry_status text,
  add registry_updated_on text,
  add registry_read_on date,
  add updated_at timestamptz,
  add deleted_at timestamptz,
  add foreign key (org_id, image) references files (org_id, id),
  add foreign key (org_id, video) references files (org_id, id),
  drop constraint studies_org_id_trial_id_key;
-- A draft may have no id yet, and a deleted study gives its id back.
create unique index studies_by_trial_id on studies (org_id, trial_id) where trial_id <> '' and deleted_at is null;

-- The status was free text, and every study took candidates. One that the lifecycle does not know goes on doing so.
update studies set registry_status = status, status = 'RECRUITING' where status not in
  ('NOT_YET_RECRUITING', 'RECRUITING', 'ON_HOLD', 'CLOSED_FOR_RECRUITMENT', 'ACTIVE_NOT_RECRUITING', 'COMPLETED', 'CANCELLED');

alter table study_sites
  add state text not null default 'recruiting',
  add closure_reason text,
  add closure_note text,
  add contact_name text,
  add contact_phone text,
  add contact_email text;
-- Only a site without candidates can be taken off a study. The audit trail keeps the row.
grant delete on study_sites to trialhead_app;
`;
