import { useTranslation } from 'react-i18next';
import { coloursOf, coloursSchema, themeOf, type Colours } from '#domain/organisation/colours.ts';
import { faultsIn } from '#domain/platform/faults.ts';
import { updateOrganisation, type Organisation } from '#services/organisation.ts';
import { useOrganisation } from '../../session/use-organisation.ts';
import type { Baseline } from '../../shared/use-draft-form.ts';
import { useEditRecord, type EditRecord } from '../../shared/use-edit-record.ts';

const baselineOf = ({ theme, version }: Organisation): Baseline<Colours> => ({ values: coloursOf(theme), version });

export function useTheme(): EditRecord<Colours> {
  const { t } = useTranslation('organisation');
  return useEditRecord({
    draftName: 'organisation.theme',
    record: baselineOf(useOrganisation()),
    faultsOf: (values) => faultsIn(coloursSchema, values),
    save: async ({ changes, version, idempotencyKey }) =>
      baselineOf(await updateOrganisation({ theme: themeOf(changes), version }, idempotencyKey)),
    savedMessage: t('themes.saved'),
  });
}
