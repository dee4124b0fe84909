import type { DashboardElement } from '#domain/dashboards/layout.ts';
import type { EnteredRow, ManualEntry, Metrics } from '#domain/dashboards/widgets.ts';
import type { VersionedColumns } from '#server/platform/access/tables.ts';
import type { Json } from '#server/platform/database/tables.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    dashboards: VersionedColumns & {
      studyId: string | null;
      elements: Json<DashboardElement[]>;
      lastUpdatedDays: number;
      metrics: Json<Metrics | null>;
      metricsEntry: Json<ManualEntry | null>;
      leaderboard: Json<EnteredRow[] | null>;
      leaderboardEntry: Json<ManualEntry | null>;
      imageId: string | null;
      imageDescription: string | null;
    };
  }
}
