import { Checkbox, Group, SimpleGrid, Textarea } from '@mantine/core';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { hasWrongCheckDigit, HEALTH_CARD_FORMATS } from '#domain/participants/health-card.ts';
import { CLINICAL_SEXES, ECOG_DEAD, HEIGHT_UNITS, WEIGHT_UNITS } from '#domain/participants/participant.ts';
import { Section } from '#ui/section.tsx';
import { useFeature } from '../../session/use-feature.ts';
import { labelWithTip, TermTip } from '../../tooltips/term-tip.tsx';
import { ConditionsInput } from './conditions-input.tsx';
import { CalendarField, ChoiceInput, OptionField, TextField } from './fields.tsx';
import { regionOptions } from './region-options.ts';
import type { Form } from './use-participant-form.ts';

const ECOG_SCORES = Array.from({ length: ECOG_DEAD + 1 }, (_, score) => String(score));

function HealthCardFields({ form }: { form: Form }): ReactNode {
  const { t, i18n } = useTranslation('participants');
  const isCalledId = useFeature('CLIENT_NSHA');
  const { healthCardNumber, healthCardProvince, country, province } = form.values;
  const issuer = healthCardProvince || (country === 'CA' ? province : '');
  const example = HEALTH_CARD_FORMATS[issuer]?.example;
  const hint = hasWrongCheckDigit(healthCardNumber, issuer) ? (
    <strong>{t('form.checkDigit')}</strong>
  ) : (
    example && t('form.example', { example })
  );
  return (
    <>
      <TextField
        form={form}
        name="healthCardNumber"
        label={t(isCalledId ? 'form.healthCardId' : 'fields.healthCardNumber')}
        withAsterisk={country !== 'US'}
        description={hint}
      />
      <OptionField form={form} name="healthCardProvince" options={regionOptions('CA', i18n.language)} value={issuer} />
    </>
  );
}

function DeathFields({ form }: { form: Form }): ReactNode {
  const { t } = useTranslation('participants');
  const earlierScore = useRef('');
  const setDeceased = (deceased: boolean): void => {
    if (deceased) earlierScore.current = form.values.ecogScore;
    form.setValues({ deceased, deceasedOn: '', ecogScore: deceased ? String(ECOG_DEAD) : earlierScore.current });
  };
  return (
    <>
      <Group data-wide gap={0}>
        <Checkbox
          label={t('fields.deceased')}
          checked={form.values.deceased}
          onChange={({ currentTarget }) => setDeceased(currentTarget.checked)}
        />
        <TermTip term={t('fields.deceased')} />
      </Group>
      {form.values.deceased && <CalendarField form={form} name="deceasedOn" />}
    </>
  );
}

export function HealthSection({ form }: { form: Form }): ReactNode {
  const { t } = useTranslation('participants');
  return (
    <Section title={t('sections.health')}>
      <HealthCardFields form={form} />
      <ChoiceInput form={form} name="clinicalSex" choices={CLINICAL_SEXES} />
      <div data-wide>
        <ConditionsInput
          value={form.values.conditions}
          error={form.errors.conditions}
          onChange={(conditions) => form.setFieldValue('conditions', conditions)}
        />
      </div>
      <TextField form={form} name="diagnosis_year" inputMode="numeric" />
      <CalendarField form={form} name="treatmentInit" />
      <ChoiceInput form={form} name="ecogScore" choices={ECOG_SCORES} disabled={form.values.deceased} />
      <SimpleGrid cols={2} spacing={6}>
        <TextField form={form} name="height" inputMode="decimal" />
        <ChoiceInput form={form} name="heightUnit" choices={HEIGHT_UNITS} />
      </SimpleGrid>
      <SimpleGrid cols={2} spacing={6}>
        <TextField form={form} name="weight" inputMode="decimal" />
        <ChoiceInput form={form} name="weightUnit" choices={WEIGHT_UNITS} />
      </SimpleGrid>
      <TextField form={form} name="bsa" inputMode="decimal" />
      <TextField form={form} name="physician" />
      <TextField form={form} name="physicianMobile" type="tel" />
      <TextField form={form} name="referredPhysician" />
      <div data-wide>
        <Textarea
          {...labelWithTip(t('fields.allergies'))}
          autosize
          minRows={1}
          maxRows={8}
          {...form.getInputProps('allergies')}
        />
      </div>
      <DeathFields form={form} />
    </Section>
  );
}
