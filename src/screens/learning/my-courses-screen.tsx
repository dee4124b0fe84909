import { Anchor, Group, NativeSelect, Text } from '@mantine/core';
import { IconExternalLink, IconSchool } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useParams } from 'wouter';
import type { MyCourse } from '#contract/learning.ts';
import { COURSE_STATES, type CourseState } from '#domain/learning/course.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { ListPager } from '#ui/pager.tsx';
import { useMyStudies } from '../shared/use-my-studies.ts';
import { CertificateButton, DueDate, StatusBadge } from './course-facts.tsx';
import { CourseSearch } from './course-search.tsx';
import { useMyCourses } from './use-learning.ts';

function CourseName({ course }: { course: MyCourse }): ReactNode {
  const { t } = useTranslation('learning');
  const { url, name, courseAssignmentId } = course;
  return (
    <div style={{ whiteSpace: 'normal', paddingBlock: 4 }}>
      {url ? (
        <Anchor inherit fw={550} href={url} target="_blank" rel="noopener noreferrer">
          {name} <IconExternalLink size={13} aria-label={t('onPlatform')} />
        </Anchor>
      ) : (
        <Anchor inherit fw={550} component={Link} href={`/learning/course/${courseAssignmentId}`}>
          {name}
        </Anchor>
      )}
      <Text size="xs" c="dimmed" hiddenFrom="md">
        {course.study}
      </Text>
      <Text size="xs" hiddenFrom="sm">
        <DueDate {...course} />
      </Text>
    </div>
  );
}

export default function MyCoursesScreen(): ReactNode {
  const { t } = useTranslation('learning');
  const { studyId } = useParams<{ studyId?: string }>();
  const [, navigate] = useLocation();
  const studies = useMyStudies();
  const { query, change, courses } = useMyCourses(studyId);
  const columns: Column<MyCourse, 'name' | 'status' | 'length' | 'dueDate' | 'study'>[] = [
    { title: t('columns.name'), sortsBy: 'name', cell: (course) => <CourseName course={course} /> },
    {
      title: t('columns.status'),
      sortsBy: 'status',
      width: 125,
      cell: ({ status }) => <StatusBadge status={status} />,
    },
    {
      title: t('columns.length'),
      sortsBy: 'length',
      width: 100,
      visibleFrom: 'md',
      cell: ({ length }) => length && t('minutes', { minutes: length }),
    },
    {
      title: t('columns.dueDate'),
      sortsBy: 'dueDate',
      width: 190,
      visibleFrom: 'sm',
      cell: (course) => <DueDate {...course} />,
    },
    { title: t('columns.study'), sortsBy: 'study', width: 150, visibleFrom: 'md', cell: ({ study }) => study },
    {
      title: t('columns.certificate'),
      width: 135,
      visibleFrom: 'sm',
      cell: ({ hasCertificate, courseAssignmentId, name }) =>
        hasCertificate && courseAssignmentId && <CertificateButton assignmentId={courseAssignmentId} of={name} />,
    },
  ];

  function content(): ReactNode {
    if (courses.error) return <LoadFailed error={courses.error} onRetry={courses.refetch} />;
    if (courses.data?.totalElements === 0)
      return query.search || query.status ? (
        <EmptyState icon={IconSchool} title={t('noMatch')} />
      ) : (
        <EmptyState icon={IconSchool} title={t('empty')} description={t('emptyHint')} />
      );
    return (
      <>
        <DataTable
          label={t('courses')}
          columns={columns}
          rows={courses.data?.content}
          idOf={({ courseAssignmentId, url }) => courseAssignmentId ?? url ?? ''}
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
    <Page title={t('title')}>
      <Group gap="xs">
        <CourseSearch value={query.search} onChange={(search) => change({ search })} />
        <NativeSelect
          aria-label={t('columns.status')}
          data={[
            { value: '', label: t('allStatuses') },
            ...COURSE_STATES.map((value) => ({ value, label: t(`statuses.${value}`) })),
          ]}
          value={query.status ?? ''}
          onChange={({ target }) => change({ status: target.value as CourseState })}
        />
        <NativeSelect
          aria-label={t('columns.study')}
          maw={220}
          data={[
            { value: '', label: t('allStudies') },
            ...studies.map(({ studyUuid, trialName }) => ({ value: studyUuid, label: trialName })),
          ]}
          value={studyId ?? ''}
          onChange={({ target }) => navigate(target.value ? `/study/${target.value}/learning` : '/learning')}
        />
      </Group>
      {content()}
    </Page>
  );
}
