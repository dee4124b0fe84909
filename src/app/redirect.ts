import { broadcastResponseToMainFrame } from '@azure/msal-browser/redirect-bridge';
import { BASE_PATH } from '#domain/session/own-page.ts';
import { ANSWERED_CHANNEL } from '#domain/session/signing-channel.ts';

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel has no target.
if (window === top) new BroadcastChannel(ANSWERED_CHANNEL).postMessage(null);

// The provider answers here. Opened with no answer, as from the history, it leads to the application.
broadcastResponseToMainFrame().catch(() => window === top && location.replace(BASE_PATH));
