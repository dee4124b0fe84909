import '../zod-without-eval.ts';
import './portal.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { addTextFiles, startTranslations } from '#i18n/i18n.ts';
import { portalFiles } from '#i18n/portal-files.ts';
import { Portal } from '#screens/portal/portal.tsx';
import { queryClient } from '#services/query-client.ts';

addTextFiles(portalFiles);
void startTranslations(true, 'portal').then(() =>
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <Portal />
      </QueryClientProvider>
    </StrictMode>,
  ),
);
