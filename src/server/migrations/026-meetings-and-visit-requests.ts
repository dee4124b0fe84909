const OF_A_CARD = /* sql */ `
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  card_id uuid not null references enrolments,
  participant_id uuid not null,
  study_id uuid not null,
  site_id uuid not null,
  created_at timestamptz not null default clock_timestamp(),
  foreign key (org_id, study_id) references studies (org_id, id),
  foreign key (org_id, participant_id) references participants (org_id, id),
  foreign key (org_id, encounter_id) references encounters (org_id, id)`;

export const meetingsAndVisitRequests = /* sql */ `
-- Someone joined a visit's video meeting, left it, or could not join. A join has its token's id, so a token works once.
create table meeting_events (${OF_A_CARD},
  encounter_id uuid not null,
  -- Null for the participant.
  user_id uuid,
  kind text not null check (kind in ('joined', 'left', 'failed')),
  cause text,
  foreign key (org_id, user_id) references users (org_id, id)
);
create index meeting_events_by_encounter on meeting_events (encounter_id, created_at);
create index meeting_events_by_participant on meeting_events (participant_id);
call protect_table('meeting_events');

-- A participant asks for a time for one of their visits or, without encounter_id, for a further visit.
create table visit_requests (${OF_A_CARD},
  encounter_id uuid,
  state text not null,
  preferred_date date not null,
  part_of_day text not null,
  contact_method text not null,
  note text,
  reply text,
  booked_id uuid,
  answered_at timestamptz,
  foreign key (org_id, booked_id) references encounters (org_id, id)
);
create index visit_requests_by_card on visit_requests (card_id, created_at);
create index visit_requests_waiting on visit_requests (study_id, site_id) where state = 'requested';
create index visit_requests_by_participant on visit_requests (participant_id);
call protect_table('visit_requests');
`;
