export const learningAndAuditHistory = /* sql */ `
create table courses (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org() references organisations,
  study_id uuid,
  title text not null,
  description text,
  minutes integer not null,
  -- Documents and videos of the libraries, in the order of the course.
  item_ids uuid[] not null default '{}',
  quiz_form_id uuid,
  pass_mark integer not null default 80,
  deleted_at timestamptz,
  version integer not null default 1,
  created_at timestamptz not null default clock_timestamp(),
  unique (org_id, id),
  foreign key (org_id, study_id) references studies (org_id, id),
  foreign key (org_id, quiz_form_id) references forms (org_id, id)
);
call protect_table('courses');

create table course_assignments (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  course_id uuid not null,
  study_id uuid,
  user_id uuid not null,
  state text not null default 'ready',
  due_on date,
  opened_item_ids uuid[] not null default '{}',
  finished_at timestamptz,
  -- What the certificate says, as it stood at the finish.
  certificate jsonb,
  withdrawn_at timestamptz,
  created_at timestamptz not null default clock_timestamp(),
  unique (org_id, id),
  foreign key (org_id, course_id) references courses (org_id, id),
  foreign key (org_id, user_id) references users (org_id, id)
);
create unique index course_assignments_once on course_assignments (course_id, user_id) where withdrawn_at is null;
create index course_assignments_by_user on course_assignments (user_id);
call protect_table('course_assignments');

create table quiz_attempts (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  assignment_id uuid not null,
  study_id uuid,
  form_version_id uuid not null,
  answers jsonb not null,
  score integer not null,
  is_passed boolean not null,
  created_at timestamptz not null default clock_timestamp(),
  foreign key (org_id, assignment_id) references course_assignments (org_id, id),
  foreign key (org_id, form_version_id) references form_versions (org_id, id)
);
create index quiz_attempts_by_assignment on quiz_attempts (assignment_id, created_at);
call protect_table('quiz_attempts', privileges => 'select, insert');

-- A person's progress on the outside learning platform, as it was last read.
create table platform_courses (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  user_id uuid not null,
  external_id bigint not null,
  title text not null,
  state text not null,
  due_on date,
  unique (user_id, external_id),
  foreign key (org_id, user_id) references users (org_id, id)
);
call protect_table('platform_courses', privileges => 'select, insert, update, delete');

create table audit_verifications (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org() references organisations,
  verified_count bigint not null,
  fault_count integer not null,
  faults jsonb not null,
  created_by uuid default current_actor(),
  created_at timestamptz not null default clock_timestamp()
);
create index audit_verifications_by_org on audit_verifications (org_id, created_at);
call protect_table('audit_verifications', derived => '{created_by}', privileges => 'select, insert');

create index audit_events_by_time on audit_events (org_id, at, id);
create index audit_events_by_type on audit_events (org_id, record_type, id);
create index audit_events_by_actor on audit_events (org_id, actor_id, id) where actor_id is not null;
create index audit_events_by_study on audit_events (org_id, study_id, site_id, id) where study_id is not null or site_id is not null;
`;
