import { Box, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RegistryRecord } from '#domain/registry/record.ts';
import { prefill, studyFromRegistry } from '#domain/studies/from-registry.ts';
import { nctIdOf } from '#domain/studies/rules.ts';
import type { StudyField, StudyFields } from '#domain/studies/study.ts';
import { RegistryPrefill } from '../../registry/registry-prefill.tsx';
import { useToday } from '../../shared/use-today.ts';
import { DuplicateNotice } from './duplicate-notice.tsx';
import type { StudyEdit } from './use-study-form.ts';

export function RegistryLookup({ edit: { form } }: { edit: StudyEdit }): ReactNode {
  const { t } = useTranslation('studies');
  const today = useToday();
  const [last, setLast] = useState<{ found: StudyFields; kept: StudyField[] }>();
  const nctId = nctIdOf(form.values);
  function fill(record: RegistryRecord): void {
    const found = studyFromRegistry(record, today);
    const { values, kept } = prefill(form.getValues(), found, last?.found);
    form.setValues(values);
    setLast({ found, kept });
  }
  return (
    <Box maw={1000}>
      <RegistryPrefill onRead={fill} />
      {nctId && <DuplicateNotice nctId={nctId} />}
      {last && last.kept.length > 0 && (
        <Text component="output">
          {t('registry.kept', { fields: last.kept.map((field) => t(`fields.${field}`)).join(', ') })}
        </Text>
      )}
    </Box>
  );
}
