import { SimpleGrid, Skeleton, Text, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SupportRecord } from '#contract/digital-content.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Section } from '#ui/section.tsx';
import { EditForm } from '../shared/edit-form.tsx';
import type { SectionProps } from './sections.ts';
import { useSupport, useSupportEdit } from './use-digital-setup.ts';

function SupportForm({ study, readOnly, support }: SectionProps & { support: SupportRecord }): ReactNode {
  const { t } = useTranslation('digital-setup');
  const edit = useSupportEdit(study.studyId, support);
  const passages = (...fields: ('hours' | 'hoursFr' | 'urgentHelp' | 'urgentHelpFr')[]): ReactNode => (
    <SimpleGrid data-wide cols={{ base: 1, sm: 2 }}>
      {fields.map((field) => (
        <Textarea key={field} label={t(`support.${field}`)} autosize minRows={2} {...edit.form.getInputProps(field)} />
      ))}
    </SimpleGrid>
  );
  return (
    <EditForm edit={edit} readOnly={readOnly} labelOf={(field) => t(`support.${field}`)}>
      <Section title={t('support.contact')}>
        <Text c="dimmed" data-wide>
          {t('support.hint')}
        </Text>
        {(['contactName', 'contactPhone', 'contactEmail'] as const).map((field) => (
          <TextInput
            key={field}
            label={t(`support.${field}`)}
            autoComplete="off"
            placeholder={study[field] ?? undefined}
            {...edit.form.getInputProps(field)}
          />
        ))}
      </Section>
      <Section title={t('support.when')}>{passages('hours', 'hoursFr')}</Section>
      <Section title={t('support.urgent')}>{passages('urgentHelp', 'urgentHelpFr')}</Section>
    </EditForm>
  );
}

export default function SupportSection(props: SectionProps): ReactNode {
  const { data, error, refetch } = useSupport(props.study.studyId);
  if (data) return <SupportForm {...props} support={data} />;
  return error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={320} />;
}
