/** Without a study, the record is the organisation's own. */
const OF_A_PLACE = /* sql */ `
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  study_id uuid,
  version integer not null default 1,
  created_at timestamptz not null default clock_timestamp(),
  unique (org_id, id),
  foreign key (org_id, study_id) references studies (org_id, id)`;

export const dashboardsAndAnnouncements = /* sql */ `
create table dashboards (${OF_A_PLACE},
  elements jsonb not null,
  last_updated_days integer not null,
  metrics jsonb,
  metrics_entry jsonb,
  leaderboard jsonb,
  leaderboard_entry jsonb,
  image_id uuid,
  image_description text,
  unique nulls not distinct (org_id, study_id),
  foreign key (org_id, image_id) references files (org_id, id)
);
call protect_table('dashboards');

create table announcements (${OF_A_PLACE},
  title text not null,
  content text not null,
  is_html boolean not null,
  image_id uuid,
  state text not null default 'draft' check (state in ('draft', 'published', 'deleted')),
  created_by uuid not null,
  published_by uuid,
  published_at timestamptz,
  updated_at timestamptz not null default clock_timestamp(),
  foreign key (org_id, image_id) references files (org_id, id),
  foreign key (org_id, created_by) references users (org_id, id),
  foreign key (org_id, published_by) references users (org_id, id)
);
create index announcements_by_place on announcements (org_id, study_id);
call protect_table('announcements', derived => '{updated_at}');

alter table mail add unique (org_id, id);

create table announcement_mails (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  announcement_id uuid not null,
  user_id uuid not null,
  mail_id uuid not null,
  created_at timestamptz not null default clock_timestamp(),
  unique (announcement_id, user_id),
  foreign key (org_id, announcement_id) references announcements (org_id, id),
  foreign key (org_id, user_id) references users (org_id, id),
  foreign key (org_id, mail_id) references mail (org_id, id)
);
call protect_table('announcement_mails', privileges => 'select, insert');
`;
