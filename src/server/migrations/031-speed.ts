export const speed = /* sql */ `
-- How many people there are, not counting the deleted. The holder is their home site or, if they have none, whoever
-- added them. A holder has as many rows as there were ever writers at once, and its count is their sum.
create table participant_counts (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null,
  holder_id uuid,
  people integer not null
) with (fillfactor = 50);
create index participant_counts_by_org on participant_counts (org_id);
call isolate_by_org('participant_counts', 'select');

-- Takes a row that no other transaction holds, or makes one, so that no writer ever waits for another.
create function add_to_count(org uuid, holder uuid, added bigint) returns void language plpgsql as $$ begin
  update participant_counts set people = people + added where id = (
    select id from participant_counts where org_id = org and holder_id is not distinct from holder limit 1 for update skip locked);
  if not found then
    insert into participant_counts (org_id, holder_id, people) values (org, holder, added);
  end if;
end $$;

create function count_participants() returns trigger language plpgsql security definer set search_path = public, pg_temp as $$ begin
  if tg_op = 'INSERT' then
    perform add_to_count(org_id, coalesce(home_site_id, created_by), count(*)) from new_rows
    where deleted_at is null group by org_id, coalesce(home_site_id, created_by);
  elsif tg_op = 'DELETE' then
    perform add_to_count(org_id, coalesce(home_site_id, created_by), -count(*)) from old_rows
    where deleted_at is null group by org_id, coalesce(home_site_id, created_by);
  else
    perform add_to_count(org_id, holder, sum(change)) from (
      select org_id, coalesce(home_site_id, created_by) as holder, 1 as change from new_rows where deleted_at is null
      union all select org_id, coalesce(home_site_id, created_by), -1 from old_rows where deleted_at is null
    ) changes group by org_id, holder having sum(change) <> 0;
  end if;
  return null;
end $$;
create trigger count_insert after insert on participants referencing new table as new_rows
  for each statement execute function count_participants();
create trigger count_update after update on participants referencing old table as old_rows new table as new_rows
  for each statement execute function count_participants();
create trigger count_delete after delete on participants referencing old table as old_rows
  for each statement execute function count_participants();
insert into participant_counts (org_id, holder_id, people)
select org_id, coalesce(home_site_id, created_by), count(*) from participants where deleted_at is null group by 1, 2;

-- Every card that is, or once was, at a site other than its person's home: where to look for the people whom a site
-- sees but does not hold.
create table away_cards (
  org_id uuid not null,
  site_id uuid not null,
  card_id uuid not null,
  primary key (org_id, site_id, card_id)
);
call isolate_by_org('away_cards', 'select');

-- The lock makes a new card and a change of its person's home take turns, so that the later sees the earlier.
create function note_away_cards() returns trigger language plpgsql security definer set search_path = public, pg_temp as $$ begin
  if tg_table_name = 'participants' then
    insert into away_cards select org_id, site_id, id from enrolments
    where participant_id = new.id and site_id is distinct from new.home_site_id on conflict do nothing;
  elsif new.site_id is distinct from (select home_site_id from participants where id = new.participant_id for share) then
    insert into away_cards values (new.org_id, new.site_id, new.id) on conflict do nothing;
  end if;
  return null;
end $$;
create trigger note_away after insert or update of participant_id, site_id on enrolments
  for each row execute function note_away_cards();
create trigger note_away after update of home_site_id on participants
  for each row when (old.home_site_id is distinct from new.home_site_id) execute function note_away_cards();
insert into away_cards select e.org_id, e.site_id, e.id from enrolments e join participants p on p.id = e.participant_id
where e.site_id is distinct from p.home_site_id;
`;
