export const signIn = /* sql */ `
alter table accounts add entra_tenant_id uuid, add entra_object_id uuid, add unique (entra_tenant_id, entra_object_id);

-- The built-in provider's sessions, grants and tokens. Requests cannot read it.
create table sign_in_state (
  model text not null,
  id_hash text not null,
  payload text not null,
  grant_id text,
  uid text,
  consumed_at timestamptz,
  expires_at timestamptz not null,
  primary key (model, id_hash)
);
create index sign_in_state_by_grant on sign_in_state (grant_id) where grant_id is not null;
create index sign_in_state_by_uid on sign_in_state (uid) where uid is not null;
alter table sign_in_state enable row level security;

-- Counted for any address, with or without an account, so that a lock-out does not tell which exist.
create table sign_in_attempts (
  address_hash text primary key,
  attempts integer not null,
  expires_at timestamptz not null
);
alter table sign_in_attempts enable row level security;
`;
