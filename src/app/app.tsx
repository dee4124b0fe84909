import { localStorageColorSchemeManager, MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { Suspense, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Router } from 'wouter';
import { BASE_PATH } from '#domain/session/own-page.ts';
import { SessionGate } from '#screens/session/session-gate.tsx';
import { CrashBoundary } from '#screens/shell/crash-boundary.tsx';
import { Shell } from '#screens/shell/shell.tsx';
import { createAppTheme, readableColours } from '#screens/shell/theme.ts';
import { queryClient } from '#services/query-client.ts';
import { areas } from './areas.ts';
import { isPublicPage, PublicRoutes } from './public-routes.tsx';

const colourScheme = localStorageColorSchemeManager({ key: 'trialhead.colourScheme' });

export function App(): ReactNode {
  const closeLabel = useTranslation().t('close');
  const theme = useMemo(() => createAppTheme(closeLabel), [closeLabel]);
  return (
    <MantineProvider theme={theme} cssVariablesResolver={readableColours} colorSchemeManager={colourScheme}>
      <QueryClientProvider client={queryClient}>
        <Router base={BASE_PATH}>
          <CrashBoundary alone>
            <Suspense>
              {isPublicPage ? (
                <PublicRoutes />
              ) : (
                <SessionGate>
                  <Shell areas={areas} />
                </SessionGate>
              )}
              <Notifications />
            </Suspense>
          </CrashBoundary>
        </Router>
      </QueryClientProvider>
    </MantineProvider>
  );
}
