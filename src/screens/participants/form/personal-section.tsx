import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CONTACT_TYPES, GENDERS } from '#domain/participants/participant.ts';
import { ageOn, isCalendarDate } from '#domain/platform/calendar-date.ts';
import { Section } from '#ui/section.tsx';
import { useToday } from '../../shared/use-today.ts';
import { CalendarField, ChoiceInput, TextField } from './fields.tsx';
import type { Form } from './use-participant-form.ts';

export function PersonalSection({ form }: { form: Form }): ReactNode {
  const { t } = useTranslation('participants');
  const today = useToday();
  const { dob, deceasedOn, gender } = form.values;
  const day = isCalendarDate(deceasedOn) ? deceasedOn : today;
  const age = isCalendarDate(dob) && dob <= day ? t('age', { count: ageOn(dob, day) }) : undefined;
  return (
    <Section title={t('sections.personal')}>
      <TextField form={form} name="firstName" withAsterisk data-autofocus />
      <TextField form={form} name="lastName" withAsterisk />
      <CalendarField form={form} name="dob" withAsterisk description={age} />
      <TextField
        form={form}
        name="email"
        inputMode="email"
        description={form.errors.email ? undefined : t('form.contactHint')}
      />
      <TextField form={form} name="primaryMobile" type="tel" />
      <ChoiceInput form={form} name="preferredContactType" choices={CONTACT_TYPES} />
      <ChoiceInput
        form={form}
        name="gender"
        choices={GENDERS.filter((choice) => choice !== 'unknown' || gender === 'unknown')}
        withAsterisk
      />
      {gender === 'other' && <TextField form={form} name="otherGender" withAsterisk />}
      <TextField form={form} name="participantClientId" />
    </Section>
  );
}
