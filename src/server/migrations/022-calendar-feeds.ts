export const calendarFeeds = /* sql */ `
-- A secret address from which one person's calendar program reads one study site's bookings.
create table calendar_feeds (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  user_id uuid not null default current_actor(),
  study_id uuid not null,
  site_id uuid not null,
  token_hash text not null unique,
  revoked_at timestamptz,
  created_at timestamptz not null default clock_timestamp(),
  foreign key (org_id, user_id) references users (org_id, id),
  foreign key (org_id, study_id) references studies (org_id, id),
  foreign key (org_id, site_id) references sites (org_id, id)
);
create index calendar_feeds_by_user on calendar_feeds (user_id);
call protect_table('calendar_feeds', secrets => '{token_hash}');
`;
