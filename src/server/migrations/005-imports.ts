export const imports = /* sql */ `
create table import_batches (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  -- The home site that its people were given.
  site_id uuid,
  file_name text not null,
  part integer,
  imported integer not null,
  skipped integer not null,
  refused integer not null,
  -- A cancellation that arrives first leaves an empty batch with this key, which the import then runs into.
  attempt_key text,
  created_by uuid not null default current_actor(),
  created_at timestamptz not null default clock_timestamp(),
  undone_at timestamptz,
  unique (created_by, attempt_key),
  foreign key (org_id, site_id) references sites (org_id, id),
  foreign key (org_id, created_by) references users (org_id, id)
);
create index import_batches_by_date on import_batches (org_id, created_at);
call protect_table('import_batches', derived => '{attempt_key,created_by}');
`;
