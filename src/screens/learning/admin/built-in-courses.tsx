import { ActionIcon, Anchor, Button, Group, Text } from '@mantine/core';
import { IconPencil, IconPlus, IconSchool, IconTrash, IconUserPlus } from '@tabler/icons-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Course } from '#contract/courses.ts';
import { MAY_EDIT_COURSES } from '#domain/learning/rights.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { ListPager } from '#ui/pager.tsx';
import { useAccount } from '../../session/use-account.ts';
import { CourseSearch } from '../course-search.tsx';
import { AssignDialog } from './assign-dialog.tsx';
import { CourseDialog } from './course-dialog.tsx';
import { LearnersDialog } from './learners-dialog.tsx';
import { useCourses } from './use-courses.ts';

const ACTIONS = [
  ['assignCourse', IconUserPlus],
  ['editCourse', IconPencil],
  ['deleteCourse', IconTrash],
] as const;

export function BuiltInCourses(): ReactNode {
  const { t } = useTranslation('learning');
  const mayEdit = useAccount().may(MAY_EDIT_COURSES);
  const { query, change, courses, deleting } = useCourses();
  const [opened, open] = useState<{ dialog: 'assignCourse' | 'editCourse' | 'learners'; course?: Course }>();
  const close = (): void => open(undefined);
  const listed = (courseId?: string): Course | undefined =>
    courses.data?.content.find((course) => course.courseId === courseId);
  const course = listed(opened?.course?.courseId) ?? opened?.course;
  const columns: Column<Course, 'title' | 'study' | 'minutes'>[] = [
    {
      title: t('columns.name'),
      sortsBy: 'title',
      cell: (row) => (
        <div style={{ whiteSpace: 'normal', paddingBlock: 4 }}>
          <Anchor
            inherit
            fw={550}
            ta="left"
            component="button"
            onClick={() => open({ dialog: 'learners', course: row })}
          >
            {row.title}
          </Anchor>
          <Text size="xs" hiddenFrom="md">
            {row.study}
          </Text>
          <Text size="xs" c="dimmed">
            {[row.itemIds.length > 0 && t('admin.files', { count: row.itemIds.length }), row.quizName]
              .filter(Boolean)
              .join(' · ')}
          </Text>
        </div>
      ),
    },
    {
      title: t('columns.study'),
      sortsBy: 'study',
      width: 170,
      visibleFrom: 'md',
      cell: ({ study }) => study ?? t('admin.wholeOrganisation'),
    },
    {
      title: t('columns.length'),
      sortsBy: 'minutes',
      width: 100,
      visibleFrom: 'md',
      cell: ({ minutes }) => t('minutes', { minutes }),
    },
    {
      title: t('statuses.finished'),
      width: 100,
      visibleFrom: 'sm',
      cell: ({ finished, assigned }) => t('admin.progress', { finished, assigned }),
    },
    { title: t('admin.overdue'), width: 100, visibleFrom: 'sm', cell: ({ overdue }) => overdue },
  ];
  if (mayEdit) {
    columns.push({
      title: t('admin.actions'),
      width: 124,
      cell: (row) => (
        <Group gap={4} wrap="nowrap">
          {ACTIONS.map(([action, Icon]) => (
            <ActionIcon
              key={action}
              variant="subtle"
              color="gray"
              title={t(`admin.${action}`, { name: row.title })}
              aria-label={t(`admin.${action}`, { name: row.title })}
              onClick={() =>
                action === 'deleteCourse' ? deleting.ask([row.courseId]) : open({ dialog: action, course: row })
              }
            >
              <Icon size={16} aria-hidden />
            </ActionIcon>
          ))}
        </Group>
      ),
    });
  }

  function content(): ReactNode {
    if (courses.error) return <LoadFailed error={courses.error} onRetry={courses.refetch} />;
    if (courses.data?.totalElements === 0)
      return query.search ? (
        <EmptyState icon={IconSchool} title={t('noMatch')} />
      ) : (
        <EmptyState icon={IconSchool} title={t('admin.empty')} description={t('admin.emptyHint')} />
      );
    return (
      <>
        <DataTable
          label={t('courses')}
          columns={columns}
          rows={courses.data?.content}
          idOf={({ courseId }) => courseId}
          skeletonRows={5}
          isRefreshing={courses.isPlaceholderData}
          sort={query.sort}
          onSort={(sort) => change({ sort })}
        />
        <ListPager query={query} total={courses.data?.totalElements ?? 0} onChange={change} />
      </>
    );
  }
  return (
    <Page
      title={t('admin.title')}
      actions={
        mayEdit && (
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => open({ dialog: 'editCourse' })}>
            {t('admin.add')}
          </Button>
        )
      }
    >
      <Group>
        <CourseSearch value={query.search} onChange={(search) => change({ search })} />
      </Group>
      {content()}
      <Suspense>
        {opened?.dialog === 'editCourse' && <CourseDialog course={course} onClose={close} />}
        {opened?.dialog === 'assignCourse' && course && <AssignDialog course={course} onClose={close} />}
        {opened?.dialog === 'learners' && course && (
          <LearnersDialog course={course} mayEdit={mayEdit} onClose={close} />
        )}
      </Suspense>
      <ConfirmDialog
        {...deleting.dialog}
        title={t('admin.deleteCourse', { name: listed(deleting.subject[0])?.title ?? '' })}
        confirmLabel={t('admin.delete')}
      >
        {t('admin.deleteWarning')}
      </ConfirmDialog>
    </Page>
  );
}
