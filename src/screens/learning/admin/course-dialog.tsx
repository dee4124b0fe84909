import { MultiSelect, NativeSelect, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Course } from '#contract/courses.ts';
import { MAX_DESCRIPTION_LENGTH, MAX_MATERIALS, MAX_TITLE_LENGTH } from '#domain/learning/course.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { EditForm } from '../../shared/edit-form.tsx';
import { RecordDialog } from '../../shared/record-dialog.tsx';
import { optionsOf } from './options.ts';
import { useCourseChoices, useEditCourse, type CourseValues } from './use-courses.ts';

export function CourseDialog({ course, onClose }: { course?: Course; onClose: () => void }): ReactNode {
  const { t } = useTranslation('learning');
  const edit = useEditCourse(course, onClose);
  const { studyId, quizFormId } = edit.form.values;
  const { data: choices, error, refetch } = useCourseChoices(studyId);
  const input = (field: keyof CourseValues): object => ({
    label: t(`fields.${field}`),
    ...edit.form.getInputProps(field),
  });
  const own = (id?: string | null, name?: string | null): { id: string; name: string }[] =>
    id ? [{ id, name: name ?? '' }] : [];
  const items = optionsOf([...(choices?.items ?? []), ...(course?.items ?? [])]);
  const quizzes = optionsOf([...(choices?.quizzes ?? []), ...own(course?.quizFormId, course?.quizName)]);
  const studies = optionsOf([...(choices?.studies ?? []), ...own(course?.studyId, course?.study)]);
  const nameOf = (id: unknown): string => [...items, ...quizzes].find(({ value }) => value === id)?.label ?? '';
  return (
    <RecordDialog edit={edit} title={t(course ? 'admin.edit' : 'admin.add')}>
      <EditForm
        edit={edit}
        labelOf={(field) => t(`fields.${field}`)}
        describe={(field, value) =>
          field === 'itemIds' || field === 'quizFormId' ? [value].flat().map(nameOf).join(', ') : undefined
        }
      >
        <Stack gap="sm">
          {error && <LoadFailed error={error} onRetry={refetch} />}
          <TextInput required data-autofocus maxLength={MAX_TITLE_LENGTH} {...input('title')} />
          <Textarea autosize minRows={2} maxLength={MAX_DESCRIPTION_LENGTH} {...input('description')} />
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
            <NativeSelect
              disabled={course !== undefined}
              data={[{ value: '', label: t('admin.wholeOrganisation') }, ...studies]}
              {...input('studyId')}
            />
            <TextInput required inputMode="numeric" {...input('minutes')} />
          </SimpleGrid>
          <MultiSelect
            searchable
            hidePickedOptions
            limit={100}
            maxValues={MAX_MATERIALS}
            data={items}
            description={t('admin.itemsHint')}
            nothingFoundMessage={t('admin.nothingFound')}
            {...input('itemIds')}
          />
          <NativeSelect
            data={[{ value: '', label: t('admin.noQuiz') }, ...quizzes]}
            description={t('admin.quizHint')}
            {...input('quizFormId')}
          />
          {(quizFormId || edit.form.errors.passMark) && (
            <TextInput required inputMode="numeric" maw={200} {...input('passMark')} />
          )}
        </Stack>
      </EditForm>
    </RecordDialog>
  );
}
