const OF_A_STUDY = /* sql */ `
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  study_id uuid not null,
  version integer not null default 1,
  created_at timestamptz not null default clock_timestamp(),
  unique (org_id, id),
  foreign key (org_id, study_id) references studies (org_id, id)`;

export const digitalContent = /* sql */ `
create table study_support (${OF_A_STUDY},
  contact_name text,
  contact_phone text,
  contact_email text,
  hours text,
  hours_fr text,
  urgent_help text,
  urgent_help_fr text,
  unique (study_id)
);
call protect_table('study_support');

create table education_articles (${OF_A_STUDY},
  title text not null,
  body text not null,
  link text,
  language text check (language in ('en', 'fr')),
  position integer not null,
  deleted_at timestamptz
);
create index education_articles_by_study on education_articles (study_id);
call protect_table('education_articles');
`;
