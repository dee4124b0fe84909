const OF_A_STUDY = /* sql */ `
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  study_id uuid not null,
  version integer not null default 1,
  created_at timestamptz not null default clock_timestamp(),
  unique (org_id, id),
  foreign key (org_id, study_id) references studies (org_id, id)`;

const OF_A_CARD = /* sql */ `${OF_A_STUDY},
  card_id uuid not null references enrolments,
  participant_id uuid not null,
  site_id uuid not null,
  foreign key (org_id, participant_id) references participants (org_id, id)`;

const TOKEN = /* sql */ `
  token_hash text primary key,
  org_id uuid not null default current_org(),
  invite_id uuid not null,
  expires_at timestamptz not null,
  foreign key (org_id, invite_id) references dct_invites (org_id, id)`;

export const consent = /* sql */ `
alter table studies add dct_study_enabled boolean not null default false, add requires_consent boolean not null default false,
  add check (requires_consent or not dct_study_enabled);

-- One person's way into a digital study.
create table dct_invites (${OF_A_CARD},
  state text not null,
  channels text[] not null,
  language text not null,
  invited_at timestamptz not null default clock_timestamp(),
  registered_at timestamptz,
  declined_at timestamptz,
  messages_stopped_at timestamptz,
  review_id uuid,
  wrong_birth_dates integer not null default 0,
  renewed_at timestamptz,
  unique (card_id),
  foreign key (org_id, review_id) references encounters (org_id, id)
);
create index dct_invites_by_study on dct_invites (study_id, state);
create index dct_invites_by_participant on dct_invites (participant_id);
call protect_table('dct_invites');

create table participant_links (${TOKEN});
create index participant_links_by_invite on participant_links (invite_id);
call isolate_by_org('participant_links', 'select, insert, delete');

create table participant_sessions (${TOKEN});
create index participant_sessions_by_invite on participant_sessions (invite_id);
call isolate_by_org('participant_sessions', 'select, insert, delete');

-- A version is never changed: people have signed it.
create table consent_versions (${OF_A_STUDY},
  number integer not null,
  label text not null,
  version_date date not null,
  form_version_id uuid,
  needs_reconsent boolean not null,
  summary text,
  created_by uuid default current_actor(),
  unique (study_id, number),
  foreign key (org_id, form_version_id) references form_versions (org_id, id)
);
create unique index consent_versions_by_label on consent_versions (study_id, lower(label));
call protect_table('consent_versions', privileges => 'select, insert');

create table consents (${OF_A_CARD},
  consent_version_id uuid not null,
  method text not null check (method in ('paper', 'electronic')),
  state text not null,
  consented_on date not null,
  obtained_by uuid,
  representative_name text,
  representative_relationship text,
  file_id uuid,
  answers jsonb,
  language text,
  signer_name text,
  signed_at timestamptz,
  content_hash text,
  signature_id uuid,
  withdrawn_on date,
  withdrawal_reason text,
  void_reason text,
  foreign key (org_id, consent_version_id) references consent_versions (org_id, id),
  foreign key (org_id, obtained_by) references users (org_id, id),
  foreign key (org_id, file_id) references files (org_id, id),
  foreign key (org_id, signature_id) references signatures (org_id, id)
);
create index consents_by_card on consents (card_id);
create index consents_by_version on consents (consent_version_id);
create index consents_by_participant on consents (participant_id);
call protect_table('consents', derived => '{answers}', privileges =>
  'select, insert, update (state, version, participant_id, obtained_by, file_id, signature_id, withdrawn_on, withdrawal_reason, void_reason)');

-- The person's latest word decides, whichever was entered last. Null without any.
create function consent_status(card uuid) returns text language sql stable return (
  select case when c.state = 'withdrawn' then 'withdrawn'
    when exists (select from consent_versions later where later.study_id = c.study_id and later.number > v.number and later.needs_reconsent)
      then 'reconsentDue' else 'given' end
  from consents c join consent_versions v on v.id = c.consent_version_id
  where c.card_id = card and c.state in ('given', 'withdrawn')
  order by coalesce(c.withdrawn_on, c.consented_on) desc, c.created_at desc limit 1);
`;
