export const organisation = /* sql */ `
alter table organisations
  add column custom_url text,
  add column terms_of_use_url text,
  add column privacy_policy_url text,
  add column agreement_link text not null default 'own' check (agreement_link in ('own', 'other', 'none')),
  add column other_agreement_url text,
  add column published_tooltip_languages text[] not null default '{}';
create unique index organisations_by_custom_url on organisations (custom_url);

-- "Hôpital du Nord" gives hopital-du-nord, then hopital-du-nord-2.
create function free_custom_url(organisation_name text) returns text language plpgsql as $$
declare
  plain text := lower(translate(organisation_name,
    'àáâãäåçèéêëìíîïñòóôõöùúûüýÿÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝŸ', 'aaaaaaceeeeiiiinooooouuuuyyaaaaaaceeeeiiiinooooouuuuyy'));
  stem text := btrim(left(btrim(regexp_replace(plain collate "C", '[^a-z0-9]+', '-', 'g'), '-'), 50), '-');
  candidate text;
  attempt integer := 1;
begin
  if length(stem) < 3 then stem := btrim('organization-' || stem, '-'); end if;
  perform pg_advisory_xact_lock(hashtext('trialhead.custom_url.' || stem));
  candidate := stem;
  while exists (select from organisations where custom_url = candidate) loop
    attempt := attempt + 1;
    candidate := stem || '-' || attempt;
  end loop;
  return candidate;
end $$;

alter table sites
  add column is_virtual boolean not null default false,
  add column street_address text,
  add column city text,
  add column province text,
  add column country text,
  add column postal_code text,
  add column location jsonb,
  add column contact_person text,
  add column contact_number text,
  add column contact_email text,
  add column main_contact text,
  add column deleted_at timestamptz,
  drop constraint sites_org_id_name_key;
create unique index sites_by_name on sites (org_id, name) where deleted_at is null;

create table tooltips (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org() references organisations,
  language text not null,
  term text not null,
  title text not null,
  definition text not null,
  deleted_at timestamptz,
  version integer not null default 1,
  created_at timestamptz not null default now()
);
create index tooltips_by_language on tooltips (org_id, language) where deleted_at is null;
call protect_table('tooltips');

-- The statement in force is the one of its type and language with the latest in_force_at.
create table consent_statements (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org() references organisations,
  type text not null,
  language text not null,
  statement_version text not null,
  text text not null,
  in_force_at timestamptz,
  in_force_by uuid,
  deleted_at timestamptz,
  version integer not null default 1,
  created_at timestamptz not null default clock_timestamp(),
  unique (org_id, id),
  foreign key (org_id, in_force_by) references users (org_id, id)
);
create unique index consent_statements_by_version on consent_statements (org_id, type, language, lower(statement_version))
  where deleted_at is null;
call protect_table('consent_statements');
create trigger fixed_once_in_force before update or delete on consent_statements for each row
  when (old.in_force_at is not null) execute function refuse_change();

create function add_first_consent_statements(org uuid) returns void language sql as $$
  insert into consent_statements (org_id, type, language, statement_version, in_force_at, text) values
  (org, 'AGREEMENT_TO_CONTACT', 'en_CA', '1', now(), concat_ws(chr(10) || chr(10),
    'I agree that the research team may keep my contact details and the health information that I give, and may contact me about studies that could suit me.',
    'This is not an agreement to take part in a study. Each study will be explained to me, and I will decide then.',
    'I can withdraw this agreement at any time by telling the research team. Agreeing, refusing or withdrawing does not affect my care.')),
  (org, 'AGREEMENT_TO_CONTACT', 'fr_CA', '1', now(), concat_ws(chr(10) || chr(10),
    'J’accepte que l’équipe de recherche conserve mes coordonnées et les renseignements de santé que je fournis, et qu’elle communique avec moi au sujet d’études qui pourraient me convenir.',
    'Il ne s’agit pas d’un consentement à participer à une étude. Chaque étude me sera expliquée, et je déciderai à ce moment-là.',
    'Je peux retirer cette autorisation en tout temps en avisant l’équipe de recherche. Que j’accepte, que je refuse ou que je me retire, mes soins ne seront pas touchés.'))
$$;

do $$ declare existing record; begin
  for existing in select id, name from organisations order by created_at, id loop
    update organisations set custom_url = free_custom_url(existing.name), release_toggles = release_toggles || array(
      select unnest(array['participant-database-profile-modal', 'participant-global-contact-status',
        'participant-modal-accessibility', 'participant-profile-modal-readonly', 'participant-qr-code-modal'])
      except select unnest(release_toggles) order by 1)
    where id = existing.id;
    perform add_first_consent_statements(existing.id);
  end loop;
end $$;
alter table organisations alter column custom_url set not null;

-- New organisations start as the existing ones were filled in above.
create function start_organisation() returns trigger language plpgsql as $$ begin
  if tg_when = 'BEFORE' then
    new.custom_url := coalesce(new.custom_url, free_custom_url(new.name));
  else
    perform add_first_consent_statements(new.id);
  end if;
  return new;
end $$;
create trigger given_custom_url before insert on organisations for each row execute function start_organisation();
create trigger given_statements after insert on organisations for each row execute function start_organisation();

create table feedback (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org() references organisations,
  user_id uuid not null default current_actor(),
  kind text not null check (kind in ('bug', 'feedback')),
  message text not null,
  screen text,
  server_version text not null,
  created_at timestamptz not null default clock_timestamp(),
  foreign key (org_id, user_id) references users (org_id, id)
);
create index feedback_by_org on feedback (org_id, created_at);
call protect_table('feedback', privileges => 'select, insert');
`;
