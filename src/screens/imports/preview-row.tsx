import { Anchor, Badge, Checkbox, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRouter } from 'wouter';
import type { ImportRow } from '#contract/imports.ts';
import type { Column } from '#domain/imports/report.ts';
import { formatPhone } from '#domain/participants/format-phone.ts';
import { fullName } from '#domain/participants/participant.ts';
import { describeFailure } from '#i18n/describe-failure.ts';

const STATUS_COLOURS = { new: 'teal', duplicate: 'orange', invalid: 'red' };

function Match({ line, participantId, name, siteName, reasons }: ImportRow['matches'][number]): ReactNode {
  const { t } = useTranslation('imports');
  const { base } = useRouter();
  if (!name) return <Text size="sm">{siteName ? t('rows.hiddenMatchAt', { siteName }) : t('rows.hiddenMatch')}</Text>;
  return (
    <Text size="sm">
      {participantId ? (
        <Anchor href={`${base}/participants/edit/${participantId}/details`} target="_blank" underline="always" inherit>
          {name}
        </Anchor>
      ) : (
        t('rows.earlierRow', { name, line })
      )}{' '}
      <Text span c="dimmed" inherit>
        ({reasons.map((reason) => t(`reasons.${reason}`)).join(', ')})
      </Text>
    </Text>
  );
}

interface PreviewRowProps {
  row: ImportRow;
  columns: readonly Column[];
  isPicked: boolean;
  onToggle: () => void;
}

export function PreviewRow({ row, columns, isPicked, onToggle }: PreviewRowProps): ReactNode {
  const { t } = useTranslation('imports');
  const { line, status, participant, cells, errors, matches } = row;
  const cellOf = (wanted: string): string => cells?.[columns.find(({ field }) => field === wanted)?.index ?? -1] ?? '';
  const name = fullName(participant ?? { firstName: cellOf('firstName'), lastName: cellOf('lastName') });
  const facts = participant && [
    participant.email,
    participant.primaryMobile && formatPhone(participant.primaryMobile),
    [participant.city, participant.province, participant.postalCode].filter(Boolean).join(' '),
    participant.deceased && t('fields.deceased'),
  ];
  return (
    <tr>
      <td>{line}</td>
      <td>
        <Text span size="sm" fw={500}>
          {name.slice(0, 200)}
        </Text>{' '}
        <Text span size="xs" c="dimmed" textWrap="nowrap">
          {participant?.dob}
        </Text>
      </td>
      <td>
        <Badge color={STATUS_COLOURS[status]}>{t(`rows.statuses.${status}`)}</Badge>
      </td>
      <td>
        {status === 'new' && (
          <Text size="sm" c="dimmed">
            {facts?.filter(Boolean).join(' · ')}
          </Text>
        )}
        {errors.map((error, position) => (
          <Text key={position} size="sm">
            {error.column && <b>{t('rows.inColumn', { column: error.column, cause: '' })}</b>}
            {describeFailure(error)}
          </Text>
        ))}
        {matches.map((match, position) => (
          <Match key={position} {...match} />
        ))}
        {status === 'duplicate' && (
          <Checkbox
            mt={4}
            size="xs"
            label={t('rows.addAnyway')}
            aria-label={t('rows.addLineAnyway', { line })}
            checked={isPicked}
            onChange={onToggle}
          />
        )}
      </td>
    </tr>
  );
}
