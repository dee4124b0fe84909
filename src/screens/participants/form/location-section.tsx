import type { ChangeEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { placeOfPostalCode } from '#domain/places/postal-codes.ts';
import { COUNTRIES, findRegion } from '#domain/places/regions.ts';
import { Section } from '#ui/section.tsx';
import { ChoiceInput, OptionField, TextField } from './fields.tsx';
import { regionOptions } from './region-options.ts';
import type { Form } from './use-participant-form.ts';

export function LocationSection({ form }: { form: Form }): ReactNode {
  const { t, i18n } = useTranslation('participants');
  const { country } = form.values;
  const isInUnitedStates = country === 'US';
  const typePostalCode = ({ currentTarget: { value } }: ChangeEvent<HTMLInputElement>): void => {
    const place = placeOfPostalCode(value);
    form.setFieldValue('postalCode', value);
    if (place) form.setValues({ country: place.country, province: place.province ?? '' });
  };
  const chooseProvince = ({ currentTarget: { value } }: ChangeEvent<HTMLSelectElement>): void => {
    form.setFieldValue('province', value);
    form.setFieldValue('country', findRegion(value)?.country ?? country);
  };
  return (
    <Section title={t('sections.location')}>
      <TextField form={form} name="streetAddress" />
      <TextField form={form} name="city" />
      <TextField
        form={form}
        name="postalCode"
        label={t(isInUnitedStates ? 'form.zipCode' : 'fields.postalCode')}
        withAsterisk
        onChange={typePostalCode}
      />
      <OptionField
        form={form}
        name="province"
        label={t(isInUnitedStates ? 'form.state' : 'fields.province')}
        options={regionOptions(country, i18n.language)}
        onChange={chooseProvince}
      />
      <ChoiceInput
        form={form}
        name="country"
        choices={COUNTRIES}
        onChange={({ currentTarget: { value } }) => form.setValues({ country: value, province: '', postalCode: '' })}
      />
    </Section>
  );
}
