import { Alert, Radio, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mediaAddress } from '#domain/files/media.ts';
import { AGREEMENT_LINKS, type AgreementLink } from '#domain/organisation/branding.ts';
import { mayEditOrganisation } from '#domain/organisation/rights.ts';
import type { Settings } from '#domain/organisation/settings.ts';
import { Section } from '#ui/section.tsx';
import { MediaField } from '../../files/media-field.tsx';
import { useAccount } from '../../session/use-account.ts';
import { EditForm } from '../../shared/edit-form.tsx';
import { useDetails } from './use-details.ts';

const IMAGES = ['logoFile', 'faviconFile'] as const;

export default function DetailsTab(): ReactNode {
  const { t } = useTranslation(['organisation', 'files']);
  const { may } = useAccount();
  const edit = useDetails();
  const { form } = edit;
  const labelOf = (field: keyof Settings): string => t(`details.fields.${field}`);
  const describe = (field: keyof Settings, value: unknown): string | undefined => {
    if (field === 'agreementLink') return t(`details.agreement.${value as AgreementLink}`);
    return field.endsWith('File') && value ? t('details.anImage') : undefined;
  };
  const input = (field: keyof Settings, description?: string): ReactNode => (
    <TextInput
      label={labelOf(field)}
      description={description}
      withAsterisk={field !== 'termsOfUseUrl' && field !== 'privacyPolicyUrl'}
      inputWrapperOrder={['label', 'input', 'error', 'description']}
      inputMode={field.endsWith('Url') ? 'url' : undefined}
      autoComplete="off"
      {...form.getInputProps(field)}
    />
  );
  return (
    <EditForm edit={edit} labelOf={labelOf} describe={describe} readOnly={!may(mayEditOrganisation)}>
      <Section title={t('details.identity')}>
        <SimpleGrid data-wide cols={{ base: 1, md: 3 }}>
          {input('name')}
          {input('customUrl', t('details.customUrlHint'))}
          {input('webPageTitle', t('details.webPageTitleHint'))}
        </SimpleGrid>
        {form.values.customUrl !== edit.baseline.values.customUrl && (
          <Alert data-wide color="yellow" icon={<IconAlertTriangle size={18} />} py="xs">
            {t('details.customUrlWarning')}
          </Alert>
        )}
      </Section>
      <Section title={t('details.images')}>
        <SimpleGrid data-wide cols={{ base: 1, sm: 2 }}>
          {IMAGES.map((field) => (
            <MediaField
              key={field}
              kind="image"
              label={labelOf(field)}
              address={form.values[field] || null}
              error={form.errors[field]}
              onChange={(fileId) => form.setFieldValue(field, fileId ? mediaAddress(fileId) : '')}
            />
          ))}
        </SimpleGrid>
      </Section>
      <Section title={t('details.links')}>
        <SimpleGrid data-wide cols={{ base: 1, sm: 2 }}>
          {input('termsOfUseUrl')}
          {input('privacyPolicyUrl')}
          <Radio.Group
            label={labelOf('agreementLink')}
            description={t('details.agreementHint')}
            {...form.getInputProps('agreementLink')}
          >
            <Stack gap="xs" mt="xs">
              {AGREEMENT_LINKS.map((choice) => (
                <Radio key={choice} value={choice} label={t(`details.agreement.${choice}`)} />
              ))}
            </Stack>
          </Radio.Group>
          {form.values.agreementLink === 'other' && input('agreementToContactUrl')}
        </SimpleGrid>
      </Section>
    </EditForm>
  );
}
