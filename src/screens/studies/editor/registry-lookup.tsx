import { Box, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RegistryRecord } from '#domain/registry/record.ts';
import { prefill, studyFromRegistry } from '#domain/studies/from-registry.ts';
import type { StudyField, StudyFields } from '#domain/studies/study.ts';
import { RegistryPrefill } from '../../registry/registry-prefill.tsx';
import { useToday } from '../../shared/use-today.ts';
import type { StudyEdit } from './use-study-form.ts';

export function RegistryLookup({ edit: { form } }: { edit: StudyEdit }): ReactNode {
  const { t } = useTranslation('studies');
  const today = useToday();
  const [last, setLast] = useState<{ found: StudyFields; kept: StudyField[] }>();
  function fill(record: RegistryRecord): void {
    const found = studyFromRegistry(record, today);
    const { values, kept } = prefill(form.getValues(), found, last?.found);
    form.setValues(values);
    setLast({ found, kept });
  }
  return (
    <Box maw={1000}>
      <RegistryPrefill onRead={fill} />
      {last && last.kept.length > 0 && (
        <Text component="output">
          {t('registry.kept', { fields: last.kept.map((field) => t(`fields.${field}`)).join(', ') })}
        </Text>
      )}
    </Box>
  );
}
