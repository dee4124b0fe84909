import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Site } from '#domain/sites/site.ts';
import { RecordDialog } from '../shared/record-dialog.tsx';
import { SiteForm } from './site-form.tsx';
import { useNewSite } from './use-site.ts';

interface NewSiteDialogProps {
  /** Called in place of `onClose`, once the queries under `sites` have been read again. */
  onCreated: (site: Site) => void;
  onClose: () => void;
}

function Loaded({ onCreated, onClose }: NewSiteDialogProps): ReactNode {
  const { t } = useTranslation('sites');
  const edit = useNewSite(onCreated, onClose);
  return (
    <RecordDialog edit={edit} title={t('new')} size={760}>
      <SiteForm edit={edit} />
    </RecordDialog>
  );
}

export function NewSiteDialog(props: NewSiteDialogProps): ReactNode {
  return (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
