import { useTranslation } from 'react-i18next';
import { settingsFaults, settingsSchema, type Settings } from '#domain/organisation/settings.ts';
import { check, type FieldFault } from '#domain/platform/faults.ts';
import { updateOrganisation, type Organisation } from '#services/organisation.ts';
import { useOrganisation } from '../../session/use-organisation.ts';
import type { Baseline } from '../../shared/use-draft-form.ts';
import { useEditRecord, type EditRecord } from '../../shared/use-edit-record.ts';

type DetailValues = { [Field in keyof Settings]: NonNullable<Settings[Field]> };

function baselineOf({
  name,
  customUrl,
  details,
  agreementLink,
  version,
  ...links
}: Organisation): Baseline<DetailValues> {
  const values = {
    name,
    customUrl,
    webPageTitle: details.webPageTitle,
    logoFile: details.logoFile ?? '',
    faviconFile: details.faviconFile ?? '',
    termsOfUseUrl: links.termsOfUseUrl ?? '',
    privacyPolicyUrl: links.privacyPolicyUrl ?? '',
    agreementLink,
    agreementToContactUrl: (agreementLink === 'other' && links.agreementToContactUrl) || '',
  };
  return { values, version };
}

/** An address that was typed before another choice was made is out of sight, and is not saved. */
const agreementOf = ({
  agreementLink,
  agreementToContactUrl,
}: DetailValues): Pick<Settings, 'agreementLink' | 'agreementToContactUrl'> => ({
  agreementLink,
  agreementToContactUrl: agreementLink === 'other' ? agreementToContactUrl : null,
});

function faultsOf(values: DetailValues): FieldFault[] {
  const checked = check(settingsSchema, { ...values, ...agreementOf(values) });
  return checked.ok ? settingsFaults(checked.value) : checked.faults;
}

export function useDetails(): EditRecord<DetailValues> {
  const { t } = useTranslation('organisation');
  return useEditRecord({
    draftName: 'organisation.details',
    record: baselineOf(useOrganisation()),
    faultsOf,
    save: async ({ values, changes: { webPageTitle, logoFile, faviconFile, ...changes }, version, idempotencyKey }) => {
      const agreement = 'agreementLink' in changes || 'agreementToContactUrl' in changes ? agreementOf(values) : {};
      const body = { ...changes, ...agreement, details: { webPageTitle, logoFile, faviconFile }, version };
      return baselineOf(await updateOrganisation(body, idempotencyKey));
    },
    savedMessage: t('details.saved'),
  });
}
