import { Radio, Table, Text, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { differOn, MERGE_CHOICE_NAMES, MERGE_CHOICES, type MergeChoice } from '#domain/duplicates/merge.ts';
import type { Participant } from '#domain/participants/participant.ts';
import { describeValue } from '../participants/describe-value.ts';
import classes from './side-by-side.module.css';
import type { MergeFlow } from './use-merge.ts';

export function ChoiceTable({
  kept,
  other,
  flow,
}: {
  kept: Participant;
  other: Participant;
  flow: MergeFlow;
}): ReactNode {
  const { t, i18n } = useTranslation(['participants', 'duplicates']);
  const say = (person: Participant, choice: MergeChoice): string =>
    MERGE_CHOICES[choice]
      .map((field) => describeValue(t as Parameters<typeof describeValue>[0], i18n.language, field, person[field]))
      .filter(Boolean)
      .join(choice === 'height' || choice === 'weight' ? ' ' : ', ');
  const sides = [kept, other];

  function cells(choice: MergeChoice): ReactNode {
    if (!differOn(choice, kept, other)) return <Table.Td colSpan={2}>{say(kept, choice)}</Table.Td>;
    return sides.map((person) => {
      const value = say(person, choice) || t('duplicates:merge.blank');
      return (
        <Table.Td key={person.participantId}>
          <Radio
            name={choice}
            label={value}
            aria-label={`${t(`fields.${choice}`)}: ${value}`}
            checked={flow.take.includes(choice) === (person === other)}
            onChange={() => flow.choose(choice, person === other)}
          />
        </Table.Td>
      );
    });
  }

  return (
    <Table layout="fixed" className={classes.table}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th w="24%">
            <VisuallyHidden>{t('duplicates.field')}</VisuallyHidden>
          </Table.Th>
          {sides.map((person) => (
            <Table.Th key={person.participantId}>
              {t(person === kept ? 'duplicates:merge.kept' : 'duplicates:merge.merged')}
              <Text size="xs" c="dimmed">
                {[person.homeSiteName, ...person.trials.map(({ studyName }) => studyName)].filter(Boolean).join(' · ')}
              </Text>
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {MERGE_CHOICE_NAMES.filter((choice) => say(kept, choice) || say(other, choice)).map((choice) => (
          <Table.Tr key={choice}>
            <Table.Th scope="row" fw={500}>
              {t(`fields.${choice}`)}
            </Table.Th>
            {cells(choice)}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
