import { Group, Text, ThemeIcon, VisuallyHidden } from '@mantine/core';
import { IconCheck, IconQuestionMark, IconX } from '@tabler/icons-react';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Participant } from '#domain/participants/participant.ts';
import { CRITERIA, type Criterion, type Requirements, type Verdicts } from '#domain/suggestions/criteria.ts';

type Translate = TFunction<'suggestions'>;

const LOOKS = {
  met: { color: 'teal', Icon: IconCheck },
  notMet: { color: 'red', Icon: IconX },
  unknown: { color: 'yellow', Icon: IconQuestionMark },
};

const namesOf = (conditions: Participant['conditions']): string =>
  conditions.map(({ displayName }) => displayName).join(', ');

function agesOf(t: Translate, { minimumAge: min, maximumAge: max }: Requirements): string {
  if (max === null) return min ? t('asks.ageFrom', { min }) : '';
  return min ? t('asks.ageBetween', { min, max }) : t('asks.ageUpTo', { max });
}

/** Empty where the study sets no limit. */
export const describeRequirements = (t: Translate, study: Requirements): Record<Criterion, string> => ({
  age: agesOf(t, study),
  sex: study.eligibleGender === 'ALL' ? '' : t(`sex.${study.eligibleGender}`),
  conditions: namesOf(study.medicalCondition),
  healthyVolunteer: t(study.isHealthyVolunteer ? 'asks.healthy' : 'asks.patients'),
  ecog: study.maximumEcogScore === null ? '' : t('asks.ecog', { max: study.maximumEcogScore }),
});

function describePerson(
  t: Translate,
  { age, clinicalSex, gender, conditions, ecogScore }: Participant,
  criteria: Verdicts,
): Record<Criterion, string> {
  const sex = clinicalSex ?? gender?.toUpperCase();
  // What is not on record can be met only where the study does not ask for it.
  const lacking = (criterion: 'age' | 'sex' | 'ecog', text: string): string =>
    criteria[criterion] === 'met' ? t(`noLimit.${criterion}`) : text;
  return {
    age: age === null ? lacking('age', t('has.noAge')) : t('has.age', { age }),
    sex: sex === 'FEMALE' || sex === 'MALE' ? t(`sex.${sex}`) : lacking('sex', t('has.noSex')),
    conditions: namesOf(conditions) || t('has.noConditions'),
    healthyVolunteer: t(conditions.length > 0 ? 'has.patient' : 'has.healthy'),
    ecog: ecogScore === null ? lacking('ecog', t('has.noEcog')) : t('has.ecog', { score: ecogScore }),
  };
}

interface CriteriaListProps {
  person: Participant;
  criteria: Verdicts;
  /** Given where the screen does not state them once for the whole list. */
  requirements?: Requirements;
}

export function CriteriaList({ person, criteria, requirements }: CriteriaListProps): ReactNode {
  const { t } = useTranslation('suggestions');
  const facts = describePerson(t, person, criteria);
  const asked = requirements && describeRequirements(t, requirements);
  return (
    <Group component="ul" gap="2px 14px" m={0} p={0}>
      {CRITERIA.map((criterion) => {
        const verdict = criteria[criterion];
        const { color, Icon } = LOOKS[verdict];
        return (
          <Group component="li" key={criterion} gap={5} wrap="nowrap">
            <ThemeIcon size={16} radius="xl" variant="light" color={color} title={t(`verdicts.${verdict}`)}>
              <Icon size={11} stroke={3} aria-hidden />
            </ThemeIcon>
            <Text size="xs">
              <VisuallyHidden>{t(`verdicts.${verdict}`)}: </VisuallyHidden>
              {facts[criterion]}
              {verdict !== 'met' && asked?.[criterion] && (
                <Text span inherit c="dimmed">
                  {' '}
                  {t('needs', { requirement: asked[criterion] })}
                </Text>
              )}
            </Text>
          </Group>
        );
      })}
    </Group>
  );
}
