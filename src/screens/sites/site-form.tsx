import { Checkbox, NativeSelect, Select, TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { placeOfPostalCode } from '#domain/places/postal-codes.ts';
import { COUNTRIES, findRegion } from '#domain/places/regions.ts';
import type { SiteValues } from '#domain/sites/form-values.ts';
import { MAX_CODE_LENGTH } from '#domain/sites/site.ts';
import { Section } from '#ui/section.tsx';
import { regionOptions } from '../participants/form/region-options.ts';
import { EditForm } from '../shared/edit-form.tsx';
import type { EditRecord } from '../shared/use-edit-record.ts';
import { zoneLabel } from './zone-label.ts';

const ORDER: TextInputProps['inputWrapperOrder'] = ['label', 'input', 'error', 'description'];
/** Those of Canada and the United States come first, from east to west. */
const NEAR_ZONES =
  'St_Johns Halifax Toronto New_York Winnipeg Chicago Regina Edmonton Denver Phoenix Vancouver Los_Angeles Anchorage';
const ZONES = [...NEAR_ZONES.split(' ').map((city) => `America/${city}`), 'UTC', ...Intl.supportedValuesOf('timeZone')];
const MAP_FIELDS = ['formattedAddress', 'placeId', 'lat', 'lng'] as const;

type Form = EditRecord<SiteValues>['form'];

function Field({
  form,
  name,
  ...props
}: Omit<TextInputProps, 'form'> & { form: Form; name: keyof SiteValues }): ReactNode {
  const { t } = useTranslation('sites');
  return (
    <TextInput
      label={t(`fields.${name}`)}
      autoComplete="off"
      inputWrapperOrder={ORDER}
      {...form.getInputProps(name)}
      {...props}
    />
  );
}

function AddressSections({ form }: { form: Form }): ReactNode {
  const { t, i18n } = useTranslation('sites');
  const { country } = form.values;
  const typePostalCode = (postalCode: string): void => {
    const place = placeOfPostalCode(postalCode);
    form.setFieldValue('postalCode', postalCode);
    if (place) form.setValues({ country: place.country, province: place.province ?? '' });
  };
  return (
    <>
      <Section title={t('sections.address')}>
        <Field form={form} name="streetAddress" />
        <Field form={form} name="city" />
        <Field form={form} name="postalCode" onChange={({ target }) => typePostalCode(target.value)} />
        <NativeSelect
          label={t('fields.province')}
          data={['', ...regionOptions(country, i18n.language)]}
          {...form.getInputProps('province')}
          onChange={({ target }) =>
            form.setValues({ province: target.value, country: findRegion(target.value)?.country ?? country })
          }
        />
        <NativeSelect
          label={t('fields.country')}
          data={['', ...COUNTRIES.map((value) => ({ value, label: t(`countries.${value}`) }))]}
          {...form.getInputProps('country')}
          onChange={({ target }) => form.setValues({ country: target.value, province: '' })}
        />
      </Section>
      <Section title={t('fields.location')}>
        {MAP_FIELDS.map((name) => (
          <TextInput
            key={name}
            label={t(`map.${name}`)}
            autoComplete="off"
            {...form.getInputProps(`location.${name}`)}
          />
        ))}
      </Section>
    </>
  );
}

interface SiteFormProps {
  edit: EditRecord<SiteValues>;
  isCodeFixed?: boolean;
  readOnly?: boolean;
}

export function SiteForm({ edit, isCodeFixed = false, readOnly }: SiteFormProps): ReactNode {
  const { t } = useTranslation('sites');
  const { form, isNew } = edit;
  const { timeZone, isVirtual } = form.values;
  const zones = [...new Set([...ZONES, timeZone])].filter(Boolean).map((value) => ({ value, label: zoneLabel(value) }));
  return (
    <EditForm
      edit={edit}
      labelOf={(field) => t(`fields.${field}`)}
      readOnly={readOnly}
      saveLabel={isNew ? t('add') : undefined}
    >
      <Section title={t('sections.site')}>
        <Field form={form} name="name" withAsterisk data-autofocus />
        <Field
          form={form}
          name="code"
          maxLength={MAX_CODE_LENGTH}
          disabled={isCodeFixed}
          description={t(isCodeFixed ? 'hints.codeFixed' : isNew ? 'hints.newCode' : 'hints.code')}
        />
        <Select
          label={t('fields.timeZone')}
          description={t('hints.timeZone')}
          inputWrapperOrder={ORDER}
          withAsterisk
          searchable
          allowDeselect={false}
          limit={50}
          nothingFoundMessage={t('hints.noZone')}
          data={zones}
          {...form.getInputProps('timeZone')}
        />
        <div data-wide>
          <Checkbox
            label={t('fields.isVirtual')}
            description={t('hints.isVirtual')}
            {...form.getInputProps('isVirtual', { type: 'checkbox' })}
          />
        </div>
      </Section>
      <Section title={t('sections.contacts')}>
        <Field form={form} name="contactPerson" />
        <Field form={form} name="contactNumber" type="tel" />
        <Field form={form} name="contactEmail" inputMode="email" />
        <Field form={form} name="mainContact" description={t('hints.mainContact')} />
      </Section>
      {/* An address that was typed before the tick stays in reach for as long as it has a fault. */}
      {(!isVirtual || Object.keys(form.errors).length > 0) && <AddressSections form={form} />}
    </EditForm>
  );
}
