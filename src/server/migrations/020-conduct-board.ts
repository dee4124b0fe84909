const NONE = "'00000000-0000-0000-0000-000000000000'::uuid";

export const conductBoard = /* sql */ `
-- A study's own column belongs to a stage: a state of the enrolment lifecycle, 'onStudy', or a visit's id.
alter table board_options drop constraint board_options_list_check,
  add check (list in ('column', 'status', 'source', 'reason', 'conductColumn', 'conductStatus')),
  add belongs_to text, add deleted_at timestamptz;
drop index board_options_by_title;
create unique index board_options_by_title on board_options (study_id, list, lower(title)) where deleted_at is null;

insert into board_options (org_id, study_id, list, kind, title, text_color, background_color, position)
select org_id, id, entry.* from studies, (values
  ('conductColumn', 'onStudy', 'Enrolled', '#166534', '#dcfce7', 0),
  ('conductColumn', 'completed', 'Completed', '#115e59', '#ccfbf1', 1),
  ('conductColumn', 'withdrawn', 'Withdrawn', '#991b1b', '#fee2e2', 2),
  ('conductColumn', 'lostToFollowUp', 'Lost to follow-up', '#854d0e', '#fef3c7', 3),
  ('conductStatus', 'active', 'Active', '#166534', '#dcfce7', 0),
  ('conductStatus', 'onHold', 'On hold', '#5b21b6', '#ede9fe', 1),
  ('conductStatus', 'completed', 'Completed', '#115e59', '#ccfbf1', 2),
  ('conductStatus', 'withdrawn', 'Withdrawn', '#991b1b', '#fee2e2', 3),
  ('conductStatus', 'lostToFollowUp', 'Lost to follow-up', '#854d0e', '#fef3c7', 4)
) entry;

-- Null stands for the system column of the card's state.
alter table enrolments add column_id uuid,
  add foreign key (org_id, study_id, column_id) references board_options (org_id, study_id, id),
  add check (column_id is null or state not in ('enrolled', 'notEnrolled'));
create index enrolments_on_board on enrolments
  (study_id, site_id, state, (case when column_id is null then ${NONE} else column_id end), stage_entered_at desc, id)
  include (org_id, column_id);

-- column_id is a visit or a study's own column, and null for the first. An ending keeps it, for a correction to return to.
alter table participations add column_id uuid, add status_id uuid, add moved_at timestamptz,
  add foreign key (org_id, study_id, status_id) references board_options (org_id, study_id, id);
create index participations_on_board on participations
  (study_id, site_id, state, (case when column_id is null or state <> 'onStudy' then ${NONE} else column_id end),
    coalesce(moved_at, created_at) desc, card_id)
  include (org_id, column_id, moved_at, created_at);

create table card_favourites (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  user_id uuid not null,
  card_id uuid not null references enrolments,
  unique (user_id, card_id),
  foreign key (org_id, user_id) references users (org_id, id)
);
call protect_table('card_favourites', privileges => 'select, insert, delete');
`;
