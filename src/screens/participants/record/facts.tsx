import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FieldName, Participant } from '#domain/participants/participant.ts';
import { Section } from '#ui/section.tsx';
import { useFeature } from '../../session/use-feature.ts';
import { describeValue } from '../describe-value.ts';

const SECTIONS = {
  personal: ['dob', 'gender', 'participantClientId', 'primaryMobile', 'email', 'preferredContactType'],
  location: ['streetAddress', 'city', 'postalCode', 'province', 'country'],
  health: [
    'healthCardNumber',
    'healthCardProvince',
    'clinicalSex',
    'conditions',
    'diagnosis_year',
    'treatmentInit',
    'ecogScore',
    'height',
    'weight',
    'bsa',
    'physician',
    'physicianMobile',
    'referredPhysician',
    'allergies',
  ],
  additional: ['tags'],
} satisfies Record<string, FieldName[]>;

const WIDE_FIELDS: readonly FieldName[] = ['conditions', 'allergies', 'tags'];

export function Facts({ participant }: { participant: Participant }): ReactNode {
  const { t, i18n } = useTranslation('participants');
  const isCardCalledId = useFeature('CLIENT_NSHA');
  const labelOf = (field: FieldName): string => {
    if (field === 'healthCardNumber' && isCardCalledId) return t('form.healthCardId');
    if (field === 'postalCode' && participant.country === 'US') return t('form.zipCode');
    if (field === 'province' && participant.country === 'US') return t('form.state');
    return t(`fields.${field}`);
  };
  const plain = (field: FieldName): string => describeValue(t, i18n.language, field, participant[field]);
  const valueOf = (field: FieldName): string => {
    if (!plain(field)) return '';
    if (field === 'dob') return `${plain('dob')} (${t('age', { count: participant.age ?? 0 })})`;
    if (field === 'height' || field === 'weight') return `${plain(field)} ${plain(`${field}Unit`)}`;
    return (field === 'gender' && participant.otherGender) || plain(field);
  };
  return (Object.keys(SECTIONS) as (keyof typeof SECTIONS)[]).map((section) => (
    <Section key={section} title={t(`sections.${section}`)}>
      {SECTIONS[section].map((field) => (
        <dl key={field} data-wide={WIDE_FIELDS.includes(field) || undefined} style={{ margin: 0 }}>
          <Text component="dt" size="xs" c="dimmed">
            {labelOf(field)}
          </Text>
          <Text component="dd" size="sm" style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>
            {valueOf(field) || '-'}
          </Text>
        </dl>
      ))}
    </Section>
  ));
}
