import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import type { Dashboard, DashboardMetrics, Leaderboard } from '#contract/dashboards.ts';
import type { DashboardElement } from '#domain/dashboards/layout.ts';
import {
  leaderboardInput,
  METRIC_NAMES,
  metricsInput,
  recentDays,
  type EnteredRow,
  type MetricName,
} from '#domain/dashboards/widgets.ts';
import { faultsIn } from '#domain/platform/faults.ts';
import * as service from '#services/dashboards.ts';
import { useUpload, type Upload } from '../files/use-upload.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';
import { useEditRecord, type EditRecord } from '../shared/use-edit-record.ts';

export interface SettingPlace {
  studyId: string | undefined;
  onClose: () => void;
}

interface Setting<Value> {
  name: string;
  value: Value;
  version: number;
  schema: z.ZodType;
  save: (value: Value, version: number) => Promise<{ version: number }>;
}

/** The server merges a setting as a whole, so its form has one field. */
export type SettingEdit<Value> = EditRecord<{ value: Value }>;

function useSetting<Value>({ studyId, onClose }: SettingPlace, setting: Setting<Value>): SettingEdit<Value> {
  const { t } = useTranslation('dashboards');
  return useEditRecord({
    draftName: `dashboard.${setting.name}.${studyId ?? 'organisation'}`,
    record: { values: { value: setting.value }, version: setting.version },
    faultsOf: (values) => faultsIn(z.object({ value: setting.schema }), values),
    save: async ({ values, version }) => ({ values, version: (await setting.save(values.value, version)).version }),
    savedMessage: t('saved'),
    onSaved: onClose,
    onClose,
  });
}

export const useLayoutEdit = (place: SettingPlace, { elements, version }: Dashboard): SettingEdit<DashboardElement[]> =>
  useSetting(place, {
    name: 'layout',
    value: elements,
    version,
    schema: z.unknown(),
    save: (value, from) => service.saveLayout(place.studyId, value, from),
  });

export const useRecentDaysEdit = (place: SettingPlace, { lastUpdatedDays, version }: Dashboard): SettingEdit<number> =>
  useSetting(place, {
    name: 'days',
    value: lastUpdatedDays,
    version,
    schema: recentDays,
    save: (value, from) => service.saveRecentDays(place.studyId, value, from),
  });

type TypedMetrics = Record<MetricName, number | ''>;

export const useMetricsEdit = (place: SettingPlace, metrics: DashboardMetrics): SettingEdit<TypedMetrics> =>
  useSetting(place, {
    name: 'metrics',
    value: Object.fromEntries(METRIC_NAMES.map((name) => [name, metrics[name] ?? ''])) as TypedMetrics,
    version: metrics.version,
    schema: metricsInput,
    save: (value, from) => service.enterMetrics(place.studyId, value, from),
  });

export const useLeaderboardEdit = (
  place: SettingPlace,
  rows: EnteredRow[],
  { version }: Leaderboard,
): SettingEdit<EnteredRow[]> =>
  useSetting(place, {
    name: 'leaderboard',
    value: rows,
    version,
    schema: leaderboardInput,
    save: (value, from) => service.enterLeaderboard(place.studyId, value, from),
  });

export const useClearEntry = (studyId: string | undefined, widget: 'status' | 'leaderboard'): ConfirmAction =>
  useConfirmAction(async () => {
    await service.clearEntry(studyId, widget);
  });

export const useImageUpload = ({ studyId, onClose }: SettingPlace, description: string): Upload =>
  useUpload(async (sending) => {
    await service.uploadWidgetImage(studyId, description, sending);
    if (!sending.signal.aborted) onClose();
  });
