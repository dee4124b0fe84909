export const profile = /* sql */ `
create table therapies (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  participant_id uuid not null,
  therapy_name text not null,
  conditions jsonb not null default '[]',
  dose double precision,
  dose_unit text,
  route_of_administration text,
  dose_form text,
  schedule_frequency text,
  -- Text, because a start may be known only to the year or the month.
  start_date text,
  end_date date,
  is_ongoing boolean not null default false,
  is_baseline_medication boolean not null,
  is_continuing_end_study boolean not null,
  version integer not null default 1,
  created_at timestamptz not null default clock_timestamp(),
  deleted_at timestamptz,
  foreign key (org_id, participant_id) references participants (org_id, id)
);
create index therapies_by_participant on therapies (participant_id);
call protect_table('therapies');

-- Either a signed form that staff uploaded, or a statement that the person agreed to on the public page.
create table contact_agreements (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  participant_id uuid not null,
  type text not null,
  source text not null,
  file_id uuid,
  statement_id uuid,
  -- The personal link that it came through, which works once.
  link_id uuid unique,
  version integer not null default 1,
  created_at timestamptz not null default clock_timestamp(),
  deleted_at timestamptz,
  check ((file_id is null) <> (statement_id is null)),
  foreign key (org_id, participant_id) references participants (org_id, id),
  foreign key (org_id, file_id) references files (org_id, id),
  foreign key (org_id, statement_id) references consent_statements (org_id, id)
);
create index contact_agreements_by_participant on contact_agreements (participant_id);
call protect_table('contact_agreements', derived => '{link_id}');

alter table participants add column contact_agreement text;

-- A person holds the widest of their agreements, also after these move to another record.
create function sum_up_agreements() returns trigger language plpgsql as $$
declare
  people uuid[] := array[new.participant_id, old.participant_id];
begin
  perform from participants where id = any (people) order by id for no key update;
  update participants p set contact_agreement = widest.type
  from (
    select person, (select a.type from contact_agreements a where a.participant_id = person and a.deleted_at is null
      order by a.type = 'AGREEMENT_TO_CONTACT_FOR_ANY_STUDY' desc limit 1) as type
    from unnest(people) person
  ) widest
  where p.id = widest.person and p.contact_agreement is distinct from widest.type;
  return null;
end $$;
create trigger sum_up_agreements after insert or update on contact_agreements for each row execute function sum_up_agreements();
`;
