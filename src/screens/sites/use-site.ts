import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { siteValueFaults, siteValuesOf, type SiteValues } from '#domain/sites/form-values.ts';
import type { Site } from '#domain/sites/site.ts';
import { addSite, deleteSite, siteQuery, updateSite } from '#services/sites.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';
import type { Baseline } from '../shared/use-draft-form.ts';
import { useEditRecord, type EditRecord } from '../shared/use-edit-record.ts';

const baselineOf = (site: Site): Baseline<SiteValues> & { site: Site } => ({
  site,
  values: siteValuesOf(site),
  version: site.version,
});

export const useSite = (siteId: string): UseQueryResult<Site> => useQuery(siteQuery(siteId));

export function useNewSite(onCreated: (site: Site) => void, onClose: () => void): EditRecord<SiteValues> {
  const { t } = useTranslation('sites');
  return useEditRecord({
    draftName: 'site.new',
    record: { values: siteValuesOf({ timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone }), version: 0 },
    faultsOf: siteValueFaults,
    save: async ({ values, idempotencyKey }) => baselineOf(await addSite(values, idempotencyKey)),
    onSaved: ({ site }) => onCreated(site),
    onClose,
    savedMessage: t('added'),
  });
}

export function useEditSite(site: Site): EditRecord<SiteValues> {
  const { t } = useTranslation('sites');
  return useEditRecord({
    draftName: `site.${site.siteId}`,
    record: baselineOf(site),
    faultsOf: siteValueFaults,
    save: async ({ changes, version, idempotencyKey }) =>
      baselineOf(await updateSite(site.siteId, version, changes, idempotencyKey)),
    savedMessage: t('saved'),
  });
}

export function useDeleteSite(onDeleted: () => void): ConfirmAction {
  const { t } = useTranslation('sites');
  return useConfirmAction(async ([siteId = '']) => {
    await deleteSite(siteId);
    toastSuccess(t('deleted'));
    onDeleted();
  });
}
