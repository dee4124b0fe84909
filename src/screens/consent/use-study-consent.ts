import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { consentVersionInput, type Affected, type StudyConsent } from '#contract/consent.ts';
import { faultsIn } from '#domain/platform/faults.ts';
import { addConsentVersion, affectedQuery, setConsentRequired, studyConsentQuery } from '#services/consent.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';
import type { EditRecord } from '../shared/use-edit-record.ts';
import { useNewRecord } from '../shared/use-new-record.ts';
import { useToday } from '../shared/use-today.ts';

/** The subject of `require` is `on` or `off`. */
export function useStudyConsent(studyId: string): { consent: UseQueryResult<StudyConsent>; require: ConfirmAction } {
  return {
    consent: useQuery(studyConsentQuery(studyId)),
    require: useConfirmAction(([wish]) => setConsentRequired(studyId, wish === 'on')),
  };
}

export const useAffected = (studyId: string): UseQueryResult<Affected> => useQuery(affectedQuery(studyId));

interface VersionValues {
  label: string;
  versionDate: string;
  formId: string;
  summary: string;
  /** Nothing is chosen at first: it is the ethics board's decision. */
  needsReconsent: '' | 'yes' | 'no';
}

export function useNewVersion(
  studyId: string,
  { versions, forms, isDigital }: StudyConsent,
  onClose: () => void,
): EditRecord<VersionValues> {
  const { t } = useTranslation('consent');
  const today = useToday();
  const [latest] = versions;
  const offered = forms.find(({ formId }) => formId === latest?.formId) ?? forms[0];
  const toBody = (values: VersionValues): Parameters<typeof addConsentVersion>[1] => ({
    ...values,
    needsReconsent: values.needsReconsent === 'yes',
  });
  return useNewRecord<VersionValues>({
    draftName: `consent-version-${studyId}`,
    initial: {
      label: '',
      versionDate: today,
      formId: (isDigital && offered?.formId) || '',
      summary: '',
      needsReconsent: '',
    },
    faultsOf: (values) => [
      ...faultsIn(consentVersionInput, toBody(values)),
      ...(latest && !values.needsReconsent ? [{ field: 'needsReconsent', code: 'Required' } as const] : []),
    ],
    save: (values, key) => addConsentVersion(studyId, toBody(values), key),
    savedMessage: t('versions.done'),
    onClose,
  });
}
