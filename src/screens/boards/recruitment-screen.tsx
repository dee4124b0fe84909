import { Alert, Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { MAY_CHANGE_CARDS, MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { Page } from '#ui/page.tsx';
import { NoBoard } from './no-board.tsx';
import { RecruitmentBoard } from './recruitment-board.tsx';
import { StudySitePicker } from './study-site-picker.tsx';
import { useMayAdd } from './use-may-add.ts';
import { useStudySite } from './use-study-site.ts';

const AddParticipantDialog = lazy(() => import('../participants/add-participant-dialog.tsx'));

export default function RecruitmentScreen(): ReactNode {
  const { t } = useTranslation('boards');
  const choice = useStudySite(MAY_VIEW_BOARD);
  const [isAdding, adding] = useDisclosure();
  const { studies, place } = choice;
  const { mayAdd, obstacle } = useMayAdd(choice, MAY_CHANGE_CARDS);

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
      {obstacle && (
        <Alert color="gray" role="note" py="xs" flex="none">
          {describeFailure(obstacle)}
        </Alert>
      )}
      {place ? (
        <RecruitmentBoard key={place.studyId + place.siteId} place={place} onAdd={mayAdd ? adding.open : undefined} />
      ) : (
        <NoBoard {...choice} />
      )}
      <Suspense>{place && isAdding && <AddParticipantDialog studySite={place} onClose={adding.close} />}</Suspense>
    </Page>
  );
}
