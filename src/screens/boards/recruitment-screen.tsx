import { Alert, Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconFlask, IconLock, IconPlus } from '@tabler/icons-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { inOrganisation } from '#domain/access/permissions.ts';
import { MAY_CHANGE_CARDS, MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import { obstacleToRecruiting } from '#domain/studies/status.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { useAccount } from '../session/use-account.ts';
import { KanbanSkeleton } from './kanban.tsx';
import { RecruitmentBoard } from './recruitment-board.tsx';
import { StudySitePicker } from './study-site-picker.tsx';
import { useStudySite } from './use-study-site.ts';

const AddParticipantDialog = lazy(() => import('../participants/add-participant-dialog.tsx'));

const MAY_ADD_PEOPLE = inOrganisation('PARTICIPANTS:CONTRIBUTE', 'PARTICIPANTS:OWN');

export default function RecruitmentScreen(): ReactNode {
  const { t } = useTranslation('boards');
  const { may } = useAccount();
  const choice = useStudySite(MAY_VIEW_BOARD);
  const [isAdding, adding] = useDisclosure();
  const { query, studies, place } = choice;
  const study = studies.find(({ studyId }) => studyId === place?.studyId);
  const site = study?.siteDetailsList.find(({ siteUuid }) => siteUuid === place?.siteId);
  const obstacle = study && site && obstacleToRecruiting(study, site.state);
  const mayAdd = place && !obstacle && may(MAY_ADD_PEOPLE) && may(MAY_CHANGE_CARDS, place);

  function content(): ReactNode {
    if (place)
      return (
        <RecruitmentBoard key={place.studyId + place.siteId} place={place} onAdd={mayAdd ? adding.open : undefined} />
      );
    if (query.isPending) return <KanbanSkeleton />;
    if (query.isError) return <LoadFailed error={query.error} onRetry={query.refetch} />;
    if (studies.length > 0)
      return <EmptyState icon={IconLock} title={describeFailure({ code: 'StudySiteForbiddenAccess' })} />;
    return <EmptyState icon={IconFlask} title={t('empty.noStudies')} description={t('empty.noStudiesHint')} />;
  }

  return (
    <Page
      fill
      title={t('title')}
      context={studies.length > 0 && <StudySitePicker {...choice} />}
      actions={
        place && (
          <>
            {mayAdd && (
              <Button
                variant="default"
                component={Link}
                href={`/recruitment/suggestions?${new URLSearchParams({ ...place })}`}
              >
                {t('suggestions')}
              </Button>
            )}
            <Button
              variant="default"
              component={Link}
              href={`/recruitment/screening-log?${new URLSearchParams({ ...place })}`}
            >
              {t('screeningLog')}
            </Button>
            {mayAdd && (
              <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={adding.open}>
                {t('add')}
              </Button>
            )}
          </>
        )
      }
    >
      {obstacle && !study.archived && (
        <Alert color="gray" role="note" py="xs" flex="none">
          {describeFailure(obstacle)}
        </Alert>
      )}
      {content()}
      <Suspense>{place && isAdding && <AddParticipantDialog studySite={place} onClose={adding.close} />}</Suspense>
    </Page>
  );
}
