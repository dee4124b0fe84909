import { sql as raw, type RawBuilder, type Selectable, type Updateable } from 'kysely';
import type { Dashboard } from '#contract/dashboards.ts';
import { defaultLayout } from '#domain/dashboards/layout.ts';
import type { ManualEntry } from '#domain/dashboards/widgets.ts';
import { RECENT_DAYS } from '#domain/library/rules.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';

export type Place = Scope & { studyId: string | undefined };
export type Settings = Omit<Selectable<Tables['dashboards']>, 'id' | 'orgId' | 'studyId' | 'createdAt'>;

export const ofPlace = (studyId: string | undefined): RawBuilder<boolean> =>
  raw<boolean>`study_id is not distinct from ${studyId ?? null}::uuid`;

export async function readSettings({ sql, studyId }: Place): Promise<Settings> {
  const stored = await sql.selectFrom('dashboards').selectAll().where(ofPlace(studyId)).executeTakeFirst();
  return (
    stored ?? {
      version: 1,
      elements: defaultLayout(studyId),
      lastUpdatedDays: RECENT_DAYS,
      metrics: null,
      metricsEntry: null,
      leaderboard: null,
      leaderboardEntry: null,
      imageId: null,
      imageDescription: null,
    }
  );
}

export const dashboardOf = (settings: Settings): Dashboard => ({ ...settings, widgetId: settings.imageId });

async function entryBy({ sql, member }: Scope): Promise<ManualEntry> {
  const users = sql.selectFrom('users').select(['firstName', 'lastName']);
  const { firstName, lastName } = await users.where('id', '=', member.userId).executeTakeFirstOrThrow();
  return { by: `${firstName} ${lastName}`, at: new Date().toISOString() };
}

const asColumn = (value: unknown): unknown => (value && typeof value === 'object' ? JSON.stringify(value) : value);

/** Without a `version`, the changes are made to whatever is there. */
export async function changeSettings(place: Place, fields: Partial<Settings>, version?: number): Promise<Dashboard> {
  const { sql, studyId } = place;
  await sql
    .insertInto('dashboards')
    .values({ studyId, elements: JSON.stringify(defaultLayout(studyId)), lastUpdatedDays: RECENT_DAYS })
    .onConflict((on) => on.doNothing())
    .execute();
  const rows = sql.selectFrom('dashboards').selectAll().where(ofPlace(studyId));
  const current = await rows.forUpdate().executeTakeFirstOrThrow();
  const changes = await mergeEdit(sql, current.id, current, version ?? current.version, fields);
  if (Object.keys(changes).length === 0) return dashboardOf(current);
  if ('metrics' in changes) changes.metricsEntry = changes.metrics ? await entryBy(place) : null;
  if ('leaderboard' in changes) changes.leaderboardEntry = changes.leaderboard ? await entryBy(place) : null;
  changes.version = current.version + 1;
  const columns = Object.fromEntries(Object.entries(changes).map(([name, value]) => [name, asColumn(value)]));
  await sql
    .updateTable('dashboards')
    .set(columns as Updateable<Tables['dashboards']>)
    .where('id', '=', current.id)
    .execute();
  return dashboardOf({ ...current, ...changes });
}
