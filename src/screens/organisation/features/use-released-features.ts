import { useTranslation } from 'react-i18next';
import { OFFERED_FLAGS, type OfferedFlag } from '#domain/organisation/features.ts';
import { releaseFeatures, type Organisation } from '#services/organisation.ts';
import { useOrganisation } from '../../session/use-organisation.ts';
import type { Baseline } from '../../shared/use-draft-form.ts';
import { useEditRecord, type EditRecord } from '../../shared/use-edit-record.ts';

type Switches = Record<OfferedFlag, boolean>;

const baselineOf = ({ releaseToggles, version }: Organisation): Baseline<Switches> => ({
  values: Object.fromEntries(OFFERED_FLAGS.map((flag) => [flag, releaseToggles.includes(flag)])) as Switches,
  version,
});

export function useReleasedFeatures(): EditRecord<Switches> {
  const { t } = useTranslation('organisation');
  const organisation = useOrganisation();
  return useEditRecord({
    draftName: 'organisation.features',
    record: baselineOf(organisation),
    faultsOf: () => [],
    // The call replaces the whole list, so the flags that were not switched here go back as they were last read.
    save: async ({ changes }) => {
      const kept = organisation.releaseToggles.filter((flag) => !(flag in changes));
      return baselineOf(
        await releaseFeatures([...kept, ...OFFERED_FLAGS.filter((flag) => changes[flag])], organisation.version),
      );
    },
    savedMessage: t('features.saved'),
  });
}
