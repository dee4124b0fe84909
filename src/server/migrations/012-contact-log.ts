export const contactLog = /* sql */ `
alter table enrolments
  add column owner_id uuid,
  add column screening_failure_code text,
  add foreign key (org_id, owner_id) references users (org_id, id);

create table contact_attempts (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  participant_id uuid not null,
  card_id uuid not null references enrolments,
  study_id uuid not null,
  site_id uuid not null,
  method text not null,
  outcome text not null,
  call_back_on date,
  note text,
  created_by uuid default current_actor(),
  created_at timestamptz not null default clock_timestamp(),
  withdrawn_at timestamptz,
  foreign key (org_id, participant_id) references participants (org_id, id),
  foreign key (org_id, study_id, site_id) references study_sites (org_id, study_id, site_id)
);
create index contact_attempts_by_participant on contact_attempts (participant_id, created_at);
create index contact_attempts_by_card on contact_attempts (card_id, created_at);
call protect_table('contact_attempts', derived => '{created_by}');

alter table participants add column do_not_contact boolean not null default false;
-- Deleted records count: deleting someone does not take back what they asked.
create index objections_by_name on participants (org_id, name_key) where do_not_contact;
create index objections_by_dob on participants (org_id, dob) where do_not_contact;
create index objections_by_health_card on participants (org_id, health_card_key) where do_not_contact;

-- However a person is entered again (form, import or public page), the new record inherits their objection. One shared
-- phone, address or birthday is not enough, so a spouse is not barred.
create function inherit_objection() returns trigger language plpgsql as $$ begin
  new.do_not_contact := new.do_not_contact or exists (
    select from participants p where p.do_not_contact and p.org_id = new.org_id and (
      p.health_card_key = new.health_card_key
      or (p.name_key = new.name_key and (p.dob = new.dob or p.email_key = new.email_key or p.primary_mobile = new.primary_mobile))
      or (p.dob = new.dob and (p.email_key = new.email_key or p.primary_mobile = new.primary_mobile))));
  return new;
end $$;
create trigger inherit_objection before insert on participants for each row execute function inherit_objection();
`;
