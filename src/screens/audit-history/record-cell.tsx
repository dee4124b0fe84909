import { Spoiler, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { NamedAuditRecord } from '#contract/activity.ts';
import { ChangeLine } from '../activity/change-line.tsx';
import { linesOf, sentenceOf, type Wording } from './describe-record.ts';

const FOLDED_HEIGHT = 68;

export function RecordCell({ record, wording }: { record: NamedAuditRecord; wording: Wording }): ReactNode {
  const { t } = useTranslation(['audit', 'activity']);
  const lines = linesOf(record, wording);
  const person = record.redacted ? t('withheld') : record.participantName;
  const context = [person, record.studyName, record.siteName].filter(Boolean).join(' · ');
  return (
    <Stack gap={2} py={6} style={{ whiteSpace: 'normal', overflowWrap: 'anywhere' }}>
      <Text size="sm" fw={550}>
        {sentenceOf(record, wording.audit)}
      </Text>
      {context && (
        <Text size="xs" c="dimmed">
          {context}
        </Text>
      )}
      {record.reason && <ChangeLine label={t('activity:reason')} before="" after={record.reason} />}
      {lines.length > 0 && (
        <Spoiler
          maxHeight={FOLDED_HEIGHT}
          showLabel={t('showAll')}
          hideLabel={t('showLess')}
          styles={{ control: { fontSize: 12 } }}
        >
          {lines.map((line, index) => (
            <ChangeLine key={index} {...line} />
          ))}
        </Spoiler>
      )}
    </Stack>
  );
}
