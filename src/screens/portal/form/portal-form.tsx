import { MantineProvider } from '@mantine/core';
import '@mantine/core/styles.layer.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FailedCall } from '#domain/platform/failure.ts';
import { createAppTheme } from '../../shell/theme.ts';
import { FileStoreContext, type FileStore } from '../../survey/file-field.tsx';
import type { FormModel } from '../../survey/form-model.ts';
import { FormView } from '../../survey/form-view.tsx';
import './portal-form.css';

const NO_FILES: FileStore = {
  store: () => Promise.reject(new FailedCall({ status: 422, code: 'PortalTakesNoFiles' })),
  show: ({ name }) => name,
};

/** The staff's own renderer, with all that it needs. It is large: only a lazily loaded file may import this one. */
export function PortalForm({ form, readOnly }: { form: FormModel; readOnly?: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <MantineProvider
      theme={createAppTheme(t('close'))}
      forceColorScheme={matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'}
    >
      <FileStoreContext value={NO_FILES}>
        <div className="portal-form">
          <FormView form={form} readOnly={readOnly} />
        </div>
      </FileStoreContext>
    </MantineProvider>
  );
}
