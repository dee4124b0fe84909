import './zod-without-eval.ts';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import './global.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { startTranslations } from '#i18n/i18n.ts';
import { startSession } from '#screens/session/use-session.ts';
import { watchUnlockEnds } from '#services/unlock-ends.ts';
import { App } from './app.tsx';
import { isPublicPage } from './public-routes.tsx';

const translated = startTranslations(isPublicPage);
if (!isPublicPage) {
  startSession();
  watchUnlockEnds();
}
void translated.then(() =>
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
