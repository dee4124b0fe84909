import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAY_CONDUCT, MAY_SEE_CONDUCT } from '#domain/visits/rights.ts';
import { Page } from '#ui/page.tsx';
import { ConductBoard } from './conduct-board.tsx';
import { NoBoard } from './no-board.tsx';
import { StudySitePicker } from './study-site-picker.tsx';
import { useMayAdd } from './use-may-add.ts';
import { useStudySite } from './use-study-site.ts';

const AddParticipantDialog = lazy(() => import('../participants/add-participant-dialog.tsx'));

export default function ConductScreen(): ReactNode {
  const { t } = useTranslation('boards');
  const choice = useStudySite(MAY_SEE_CONDUCT);
  const { studies, place } = choice;
  const { mayAdd } = useMayAdd(choice, MAY_CONDUCT);
  const [isAdding, adding] = useDisclosure();
  return (
    <Page
      fill
      title={t('conduct.title')}
      context={studies.length > 0 && <StudySitePicker {...choice} />}
      actions={
        mayAdd && (
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={adding.open}>
            {t('conduct.add')}
          </Button>
        )
      }
    >
      {place ? (
        <ConductBoard key={place.studyId + place.siteId} place={place} onAdd={mayAdd ? adding.open : undefined} />
      ) : (
        <NoBoard {...choice} />
      )}
      <Suspense>
        {place && isAdding && <AddParticipantDialog studySite={place} board="conduct" onClose={adding.close} />}
      </Suspense>
    </Page>
  );
}
