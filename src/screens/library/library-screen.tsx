import { Fieldset, Skeleton, Tabs } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect, useLocation, useParams, useSearchParams } from 'wouter';
import { LIBRARY_RIGHTS, type Shelf } from '#domain/library/rules.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { Page } from '#ui/page.tsx';
import { useAccount } from '../session/use-account.ts';
import { StudyOrOrganisation } from '../shared/study-or-organisation.tsx';
import { Library } from './library.tsx';
import { UploadQueue } from './upload-queue.tsx';
import { useUploadQueue } from './use-upload-queue.ts';
import { useVariantAddress } from './use-variant-address.ts';

const DOCUMENTS = '0';
const RESOURCES = '1';

function Libraries({ studyId }: { studyId: string | undefined }): ReactNode {
  const { t } = useTranslation('library');
  const { may, grants } = useAccount();
  const [, navigate] = useLocation();
  const [address, setAddress] = useSearchParams();
  const uploads = useUploadQueue();
  const documents: Shelf = studyId ? { library: 'study', studyId } : { library: 'organisation' };
  const maySee = (shelf: Shelf): boolean => may(LIBRARY_RIGHTS[shelf.library].see, shelf);
  const hasResources = maySee({ library: 'resource' });
  const asked = address.get('perameter') ?? (studyId || maySee(documents) ? DOCUMENTS : RESOURCES);
  const tab = hasResources && asked === RESOURCES ? RESOURCES : DOCUMENTS;
  const shelf: Shelf = tab === RESOURCES ? { library: 'resource' } : documents;
  const isOutsider = studyId && !grants.studySites.some((place) => place.studyId === studyId);
  const picker = (
    // Another study is another screen, which would end the uploads.
    <Fieldset variant="unstyled" disabled={uploads.isBusy}>
      <StudyOrOrganisation
        studyId={studyId}
        rule={LIBRARY_RIGHTS.study.see}
        onChange={(chosen) => navigate(`${chosen ? `/study/${chosen}` : '/org'}/document-library`)}
      />
    </Fieldset>
  );
  return (
    <Page title={t(tab === RESOURCES ? 'resourceTitle' : 'title')} context={tab === DOCUMENTS && picker}>
      <Tabs value={tab} onChange={(perameter) => setAddress({ perameter: perameter ?? DOCUMENTS })}>
        <Tabs.List mb="md">
          <Tabs.Tab value={DOCUMENTS}>{t('tabs.documents')}</Tabs.Tab>
          {hasResources && <Tabs.Tab value={RESOURCES}>{t('tabs.resources')}</Tabs.Tab>}
        </Tabs.List>
        <Tabs.Panel value={tab}>
          <UploadQueue uploads={uploads} />
          {maySee(shelf) ? (
            <Library key={shelf.studyId ?? shelf.library} shelf={shelf} onUpload={uploads.add} />
          ) : (
            <EmptyState
              icon={IconLock}
              title={describeFailure({ code: isOutsider ? 'StudySiteForbiddenAccess' : 'NotAllowed' })}
            />
          )}
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}

function ChosenVariant(): ReactNode {
  const address = useVariantAddress();
  return address ? <Redirect to={address} replace /> : <Skeleton h={300} />;
}

export default function LibraryScreen(): ReactNode {
  const [location] = useLocation();
  const { studyId } = useParams<{ studyId?: string }>();
  return location === '/document-library' ? <ChosenVariant /> : <Libraries studyId={studyId} />;
}
