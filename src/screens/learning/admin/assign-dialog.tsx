import { Button, MultiSelect, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Course } from '#contract/courses.ts';
import { DateField } from '#ui/date-field.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { EditForm } from '../../shared/edit-form.tsx';
import { RecordDialog } from '../../shared/record-dialog.tsx';
import { optionsOf } from './options.ts';
import { useAssignCourse, useCourseChoices } from './use-courses.ts';

export function AssignDialog({ course, onClose }: { course: Course; onClose: () => void }): ReactNode {
  const { t } = useTranslation('learning');
  const edit = useAssignCourse(course.courseId, onClose);
  const { form } = edit;
  const { data: choices, error, refetch } = useCourseChoices(course.studyId);
  const people = optionsOf(choices?.learners);
  return (
    <RecordDialog edit={edit} title={t('admin.assignCourse', { name: course.title })}>
      <EditForm edit={edit} labelOf={(field) => t(`fields.${field}`)} saveLabel={t('admin.assign')}>
        <Stack gap="sm" align="flex-start">
          {error && <LoadFailed error={error} onRetry={refetch} />}
          <MultiSelect
            w="100%"
            required
            searchable
            hidePickedOptions
            limit={100}
            label={t('fields.userIds')}
            data={people}
            nothingFoundMessage={t('admin.nothingFound')}
            {...form.getInputProps('userIds')}
          />
          <Button
            variant="default"
            size="compact-xs"
            onClick={() =>
              form.setFieldValue(
                'userIds',
                people.map(({ value }) => value),
              )
            }
          >
            {course.study ? t('admin.allStaff', { study: course.study }) : t('admin.everyone')}
          </Button>
          <DateField
            label={t('fields.dueDate')}
            description={t('admin.dueHint')}
            value={form.values.dueDate}
            error={form.errors.dueDate}
            onChange={(date) => form.setFieldValue('dueDate', date)}
          />
        </Stack>
      </EditForm>
    </RecordDialog>
  );
}
