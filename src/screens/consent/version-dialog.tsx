import {
  NativeSelect,
  Paper,
  Radio,
  ScrollArea,
  SimpleGrid,
  Skeleton,
  Stack,
  Table,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StudyConsent } from '#contract/consent.ts';
import { MAX_VERSION_LABEL_LENGTH, MAX_VERSION_SUMMARY_LENGTH } from '#domain/consent/consent.ts';
import { DateField } from '#ui/date-field.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { EditForm } from '../shared/edit-form.tsx';
import { RecordDialog } from '../shared/record-dialog.tsx';
import { useAffected, useNewVersion } from './use-study-consent.ts';

function AffectedPeople({ studyId }: { studyId: string }): ReactNode {
  const { t } = useTranslation('consent');
  const { data, error, refetch } = useAffected(studyId);
  if (!data) return error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={80} />;
  const title = t('versions.affected', { count: data.total });
  return (
    <Paper withBorder p="xs">
      <Text size="sm" fw={600} component="output" display="block">
        {title} {data.total > data.people.length && t('versions.firstShown', { shown: data.people.length })}
      </Text>
      {data.total > 0 && (
        <ScrollArea.Autosize mah={180} type="auto" viewportProps={{ tabIndex: 0, role: 'region', 'aria-label': title }}>
          <Table
            stickyHeader
            data={{
              head: [t('versions.person'), t('versions.site'), t('versions.signedVersion')],
              body: data.people.map(({ subjectId, name, siteName, versionLabel }) => [
                [subjectId, name].filter(Boolean).join(' · ') || t('versions.withheld'),
                siteName,
                versionLabel,
              ]),
            }}
          />
        </ScrollArea.Autosize>
      )}
    </Paper>
  );
}

export function VersionDialog({
  studyId,
  consent,
  onClose,
}: {
  studyId: string;
  consent: StudyConsent;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('consent');
  const edit = useNewVersion(studyId, consent, onClose);
  const field = edit.form.getInputProps;
  return (
    <RecordDialog edit={edit} title={t('versions.add')} size={620}>
      <EditForm edit={edit} labelOf={(name) => t(`fields.${name}`)} saveLabel={t('versions.action')}>
        <Stack gap="sm">
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
            <TextInput
              label={t('fields.label')}
              required
              data-autofocus
              autoComplete="off"
              maxLength={MAX_VERSION_LABEL_LENGTH}
              {...field('label')}
            />
            <DateField
              label={t('fields.versionDate')}
              required
              {...field('versionDate')}
              value={edit.form.values.versionDate}
            />
          </SimpleGrid>
          {consent.isDigital && (
            <NativeSelect
              label={t('fields.formId')}
              description={consent.forms.length === 0 && t('versions.noForms')}
              data={[
                ...consent.forms.map(({ formId, name }) => ({ value: formId, label: name })),
                { value: '', label: t('versions.paperOnly') },
              ]}
              {...field('formId')}
            />
          )}
          {consent.versions.length > 0 && (
            <>
              <Textarea
                label={t('fields.summary')}
                description={consent.isDigital && t('versions.summaryHint')}
                autosize
                maxLength={MAX_VERSION_SUMMARY_LENGTH}
                {...field('summary')}
              />
              <Radio.Group label={t('fields.needsReconsent')} required {...field('needsReconsent')}>
                <Stack gap="xs" my="xs">
                  <Radio value="yes" label={t('versions.reconsent')} />
                  <Radio value="no" label={t('versions.noReconsent')} />
                </Stack>
              </Radio.Group>
              {edit.form.values.needsReconsent === 'yes' && <AffectedPeople studyId={studyId} />}
            </>
          )}
          <Text size="sm" c="dimmed">
            {t('versions.final')}
          </Text>
        </Stack>
      </EditForm>
    </RecordDialog>
  );
}
