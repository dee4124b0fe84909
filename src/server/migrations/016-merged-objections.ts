export const mergedObjections = /* sql */ `
-- A record that was merged into an objector's holds their other name, phone or e-mail, so it bars a new record too.
create or replace function inherit_objection() returns trigger language plpgsql as $$ begin
  new.do_not_contact := new.do_not_contact or exists (
    select from participants p where p.do_not_contact and p.org_id = new.org_id and (
      p.health_card_key = new.health_card_key
      or (p.name_key = new.name_key and (p.dob = new.dob or p.email_key = new.email_key or p.primary_mobile = new.primary_mobile))
      or (p.dob = new.dob and (p.email_key = new.email_key or p.primary_mobile = new.primary_mobile))));
  if new.do_not_contact or not exists (select from participant_merges where org_id = new.org_id) then
    return new;
  end if;
  new.do_not_contact := exists (
    with recursive merged (id) as (
      select m.merged_id from participants kept join participant_merges m on m.participant_id = kept.id
      where kept.do_not_contact and kept.org_id = new.org_id and m.undone_at is null
      union select m.merged_id from merged join participant_merges m on m.participant_id = merged.id where m.undone_at is null
    )
    select from participants p where p.id = any (array(select id from merged)) and (
      p.health_card_key = new.health_card_key
      or (p.name_key = new.name_key and (p.dob = new.dob or p.email_key = new.email_key or p.primary_mobile = new.primary_mobile))
      or (p.dob = new.dob and (p.email_key = new.email_key or p.primary_mobile = new.primary_mobile))));
  return new;
end $$;
`;
