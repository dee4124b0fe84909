import { Button, Skeleton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconAdjustmentsHorizontal, IconLayoutDashboard } from '@tabler/icons-react';
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect, useLocation, useParams } from 'wouter';
import { dashboardAddress } from '#domain/dashboards/addresses.ts';
import { COLUMNS, typesIn, type WidgetType } from '#domain/dashboards/layout.ts';
import {
  MAY_EDIT_DASHBOARD,
  MAY_SEE_DOCUMENTS,
  MAY_SEE_FIGURES,
  ruleAt,
  type Rules,
} from '#domain/dashboards/rights.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { useAccount } from '../session/use-account.ts';
import { StudyOrOrganisation } from '../shared/study-or-organisation.tsx';
import classes from './dashboard.module.css';
import { useDashboard, useStudyVariant, type WidgetProps } from './use-dashboard.ts';
import { AnnouncementsWidget } from './widgets/announcements.tsx';
import { DocumentsWidget } from './widgets/documents.tsx';
import { ImageWidget } from './widgets/image.tsx';
import { LeaderboardWidget } from './widgets/leaderboard.tsx';
import { StatusWidget } from './widgets/status.tsx';
import { WelcomeWidget } from './widgets/welcome.tsx';

const LayoutEditor = lazy(() => import('./layout-editor.tsx'));

const WIDGETS: Record<WidgetType, { Widget: ComponentType<WidgetProps>; needs?: Rules }> = {
  welcome: { Widget: WelcomeWidget },
  status: { Widget: StatusWidget, needs: MAY_SEE_FIGURES },
  leaderboard: { Widget: LeaderboardWidget, needs: MAY_SEE_FIGURES },
  announcements: { Widget: AnnouncementsWidget },
  documents: { Widget: DocumentsWidget, needs: MAY_SEE_DOCUMENTS },
  image: { Widget: ImageWidget },
};

function Widgets(props: WidgetProps): ReactNode {
  const { t } = useTranslation('dashboards');
  const { may } = useAccount();
  const { studyId, dashboard, mayEdit } = props;
  const isShown = (type: WidgetType): boolean => {
    const { needs } = WIDGETS[type];
    if (type === 'image') return mayEdit || dashboard.widgetId !== null;
    return !needs || may(ruleAt(needs, studyId), { studyId });
  };
  const columns = COLUMNS.map((column) => typesIn(dashboard.elements, column).filter(isShown));
  if (columns.flat().length === 0)
    return <EmptyState icon={IconLayoutDashboard} title={t('empty')} description={t('emptyHint')} />;
  return (
    <div className={classes.columns}>
      {COLUMNS.map((column) => (
        <div key={column} className={classes.column}>
          {columns[column]?.map((type) => {
            const { Widget } = WIDGETS[type];
            return <Widget key={type} {...props} />;
          })}
        </div>
      ))}
    </div>
  );
}

function DashboardAt({ studyId }: { studyId: string | undefined }): ReactNode {
  const { t } = useTranslation('dashboards');
  const [, navigate] = useLocation();
  const mayEdit = useAccount().may(ruleAt(MAY_EDIT_DASHBOARD, studyId));
  const { data: dashboard, error, refetch } = useDashboard(studyId);
  const [isCustomising, { open, close }] = useDisclosure();
  const waiting = <Skeleton h={420} radius="md" />;
  return (
    <Page
      title={t('title')}
      context={<StudyOrOrganisation studyId={studyId} onChange={(next) => navigate(dashboardAddress(next))} />}
      actions={
        mayEdit &&
        dashboard && (
          <Button variant="default" leftSection={<IconAdjustmentsHorizontal size={16} aria-hidden />} onClick={open}>
            {t('customise')}
          </Button>
        )
      }
    >
      <Suspense fallback={waiting}>
        {!dashboard && (error ? <LoadFailed error={error} onRetry={refetch} /> : waiting)}
        {dashboard && <Widgets key={studyId} studyId={studyId} dashboard={dashboard} mayEdit={mayEdit} />}
      </Suspense>
      <Suspense>
        {dashboard && isCustomising && <LayoutEditor studyId={studyId} dashboard={dashboard} onClose={close} />}
      </Suspense>
    </Page>
  );
}

export default function DashboardScreen(): ReactNode {
  const { studyId } = useParams();
  const variant = useStudyVariant();
  if (variant === undefined) return <DashboardAt studyId={studyId} />;
  return variant && <Redirect to={variant} replace />;
}
