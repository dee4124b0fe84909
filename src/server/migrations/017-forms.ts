export const forms = /* sql */ `
-- In the library when it has no study.
create table forms (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org() references organisations,
  study_id uuid,
  name text not null,
  tags text[] not null default '{}',
  form_type text not null,
  is_screening boolean not null default false,
  state text not null,
  search_text text not null,
  updated_by uuid default current_actor(),
  updated_at timestamptz not null default clock_timestamp(),
  version integer not null default 1,
  created_at timestamptz not null default clock_timestamp(),
  check (study_id is not null or not is_screening),
  unique (org_id, id),
  foreign key (org_id, study_id) references studies (org_id, id)
);
create index forms_by_study on forms (org_id, study_id);
create unique index forms_one_for_screening on forms (study_id) where is_screening;
call protect_table('forms', derived => '{search_text,updated_by}');

create table form_versions (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  form_id uuid not null,
  study_id uuid,
  number integer not null,
  state text not null,
  -- Not jsonb, which would reorder what its author wrote.
  definition json not null,
  integrity_key text not null,
  question_count integer not null,
  review_note text,
  -- The version whose approvals a copy rests on.
  copied_from_id uuid,
  updated_by uuid default current_actor(),
  updated_at timestamptz not null default clock_timestamp(),
  created_at timestamptz not null default clock_timestamp(),
  unique (org_id, id),
  unique (form_id, number),
  foreign key (org_id, form_id) references forms (org_id, id),
  foreign key (org_id, copied_from_id) references form_versions (org_id, id)
);
call protect_table('form_versions', derived => '{question_count,updated_by}');
create trigger approved_for_good before update on form_versions for each row
  when (old.state in ('qcApproved', 'medicalApproved') and (new.state not in (old.state, 'medicalApproved')
    or (new.definition::text, new.integrity_key, new.number, new.form_id) <> (old.definition::text, old.integrity_key, old.number, old.form_id)))
  execute function refuse_change();

create table form_approvals (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  form_version_id uuid not null,
  study_id uuid,
  kind text not null,
  signature_id uuid not null unique,
  created_at timestamptz not null default clock_timestamp(),
  unique (form_version_id, kind),
  foreign key (org_id, form_version_id) references form_versions (org_id, id),
  foreign key (org_id, signature_id) references signatures (org_id, id)
);
call protect_table('form_approvals', privileges => 'select, insert');
`;
