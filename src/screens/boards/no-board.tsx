import { IconFlask, IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '#i18n/describe-failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { KanbanSkeleton } from './kanban.tsx';
import type { StudySiteChoice } from './use-study-site.ts';

/** In a board's place until a study site is chosen. */
export function NoBoard({ query, studies }: StudySiteChoice): ReactNode {
  const { t } = useTranslation('boards');
  if (query.isPending) return <KanbanSkeleton />;
  if (query.isError) return <LoadFailed error={query.error} onRetry={query.refetch} />;
  if (studies.length > 0)
    return <EmptyState icon={IconLock} title={describeFailure({ code: 'StudySiteForbiddenAccess' })} />;
  return <EmptyState icon={IconFlask} title={t('empty.noStudies')} description={t('empty.noStudiesHint')} />;
}
