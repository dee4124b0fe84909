import '../zod-without-eval.ts';
import './portal.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { lazy, StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { PREVIEW_ADDRESS } from '#domain/digital/preview.ts';
import { addTextFiles, startTranslations } from '#i18n/i18n.ts';
import { portalFiles } from '#i18n/portal-files.ts';
import { Portal } from '#screens/portal/portal.tsx';
import { queryClient } from '#services/query-client.ts';

const Preview = lazy(() => import('#screens/portal/preview/preview.tsx'));
const isPreview = location.pathname === PREVIEW_ADDRESS && parent !== window;

addTextFiles(portalFiles);
void startTranslations(true, 'portal').then(() =>
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <Suspense>{isPreview ? <Preview /> : <Portal />}</Suspense>
      </QueryClientProvider>
    </StrictMode>,
  ),
);
