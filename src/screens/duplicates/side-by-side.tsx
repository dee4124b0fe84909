import { Badge, Group, Table, Text, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Agreements, MatchReason } from '#domain/matching/likeness.ts';
import type { MatchField } from '#domain/participants/match-keys.ts';
import { describeValue } from '../participants/describe-value.ts';
import classes from './side-by-side.module.css';

type Details = Partial<Record<MatchField, unknown>>;

interface SideBySideProps {
  headings: [ReactNode, ReactNode];
  people: [Details, Details];
  agreements?: Agreements;
  reasons: readonly MatchReason[];
}

const FIELDS = ['firstName', 'lastName', 'dob', 'primaryMobile', 'email', 'postalCode', 'healthCardNumber'] as const;
const COLOURS = { same: 'teal', similar: 'yellow', nickname: 'yellow', swapped: 'yellow', different: 'red' };
const CAUTIONS = new Set<MatchReason>(['commonName', 'possibleTwin', 'possibleRelative']);

/** Why two records look like one person: the reasons, then each detail of both. */
export function SideBySide({ headings, people, agreements = {}, reasons }: SideBySideProps): ReactNode {
  const { t, i18n } = useTranslation('participants');
  const rows = FIELDS.map((field) => ({
    field,
    agreement: agreements[field],
    values: people.map((person) => describeValue(t, i18n.language, field, person[field])),
  })).filter(({ values }) => values.some(Boolean));
  const shown = reasons.filter((reason) => reason !== 'similarBirthDate' || !reasons.includes('swappedDayAndMonth'));
  return (
    <>
      <Group gap={4}>
        {shown.map((reason) => (
          <Badge key={reason} {...(CAUTIONS.has(reason) ? { color: 'yellow' } : { variant: 'default' })}>
            {t(`duplicates.reasons.${reason}`)}
          </Badge>
        ))}
      </Group>
      <Table fz="xs" layout="fixed" verticalSpacing={3} horizontalSpacing={4} className={classes.table}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w="22%">
              <VisuallyHidden>{t('duplicates.field')}</VisuallyHidden>
            </Table.Th>
            <Table.Th>{headings[0]}</Table.Th>
            <Table.Th>{headings[1]}</Table.Th>
            <Table.Th w={96}>
              <VisuallyHidden>{t('duplicates.comparison')}</VisuallyHidden>
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map(({ field, agreement, values }) => (
            <Table.Tr key={field}>
              <Table.Th scope="row">
                <Text span inherit c="dimmed" fw={400}>
                  {t(`fields.${field}`)}
                </Text>
              </Table.Th>
              <Table.Td>{values[0] || '-'}</Table.Td>
              <Table.Td>{values[1] || '-'}</Table.Td>
              <Table.Td>
                {agreement && <Badge color={COLOURS[agreement]}>{t(`duplicates.agreements.${agreement}`)}</Badge>}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </>
  );
}
