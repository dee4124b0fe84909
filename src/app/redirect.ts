import { broadcastResponseToMainFrame } from '@azure/msal-browser/redirect-bridge';
import { BASE_PATH } from '#domain/session/own-page.ts';

// The provider answers here. Opened with no answer, as from the history, it leads to the application.
broadcastResponseToMainFrame().catch(() => window === top && location.replace(BASE_PATH));
