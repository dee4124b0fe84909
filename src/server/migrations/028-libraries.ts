export const libraries = /* sql */ `
-- A folder, a file or a link. A file's row names its latest version.
create table library_items (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org() references organisations,
  library text not null check (library in ('study', 'organisation', 'resource')),
  study_id uuid,
  parent_id uuid,
  kind text not null check (kind in ('folder', 'file', 'link')),
  name text not null,
  description text not null default '',
  link_url text,
  file_id uuid,
  version integer not null default 1,
  created_by uuid default current_actor(),
  created_at timestamptz not null default clock_timestamp(),
  modified_at timestamptz not null default clock_timestamp(),
  deleted_at timestamptz,
  check ((library = 'study') = (study_id is not null)),
  check ((kind = 'file') = (file_id is not null)),
  check ((kind = 'link') = (link_url is not null)),
  unique (org_id, id),
  foreign key (org_id, study_id) references studies (org_id, id),
  foreign key (org_id, parent_id) references library_items (org_id, id),
  foreign key (org_id, file_id) references files (org_id, id)
);
create index library_items_by_library on library_items (org_id, library, study_id);

create table library_versions (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  item_id uuid not null,
  number integer not null,
  file_id uuid not null,
  unique (item_id, number),
  foreign key (org_id, item_id) references library_items (org_id, id),
  foreign key (org_id, file_id) references files (org_id, id)
);

create table library_favourites (
  id uuid primary key default gen_random_uuid(),
  org_id uuid not null default current_org(),
  user_id uuid not null default current_actor(),
  item_id uuid not null,
  is_favourite boolean not null,
  unique (user_id, item_id),
  foreign key (org_id, item_id) references library_items (org_id, id)
);

-- A study's attachments go to the top of its library, under the same ids. Names there must differ.
insert into library_items (id, org_id, library, study_id, kind, name, file_id, created_by, created_at, modified_at, deleted_at)
select a.id, a.org_id, 'study', a.study_id, 'file',
  case when row_number() over (partition by a.study_id, lower(a.name) order by a.created_at) = 1 then a.name
    else regexp_replace(a.name, '([.][^.]*)?$', '-' || left(a.id::text, 8) || '\\1') end,
  a.file_id, f.uploaded_by, a.created_at, f.created_at, a.deleted_at
from attachments a join files f on f.id = a.file_id where a.study_id is not null;
insert into library_versions (org_id, item_id, number, file_id)
select f.org_id, f.attachment_id, f.attachment_version, f.id from files f join library_items i on i.id = f.attachment_id;

call protect_table('library_items', derived => '{created_by,modified_at}');
call protect_table('library_versions');
call protect_table('library_favourites');
`;
