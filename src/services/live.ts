import { Client, ReconnectionTimeMode } from '@stomp/stompjs';
import { destinationOf, HEARTBEAT_MS, STOMP_PATH, type Channel } from '#contract/channel.ts';
import { NO_ANSWER } from '#domain/platform/connection-events.ts';
import { currentCredentials } from './api-client.ts';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

export interface Listener<Message> {
  onMessage: (message: Message) => void;
  /** After every connection, the first too: whatever happened before it was missed. */
  onListening: () => void;
  onInterrupted: () => void;
}

export type Source = readonly [channel: Channel, params: Record<string, string>];

/** Listens until the returned function is called, reconnecting by itself. Import this module lazily. */
export const listen = <Message>(
  channel: Channel,
  params: Record<string, string>,
  listener: Listener<Message>,
): (() => void) => listenToAll([[channel, params]], listener);

/** On one connection, so at most `MAX_SUBSCRIPTIONS`. */
export function listenToAll<Message>(sources: readonly Source[], listener: Listener<Message>): () => void {
  const credentials = currentCredentials();
  let tokenWasRefused = false;
  const client: Client = new Client({
    brokerURL: `${location.origin.replace(/^http/, 'ws')}/api${STOMP_PATH}`,
    heartbeatIncoming: HEARTBEAT_MS,
    heartbeatOutgoing: HEARTBEAT_MS,
    connectionTimeout: HEARTBEAT_MS,
    discardWebsocketOnCommFailure: true,
    reconnectDelay: FIRST_RETRY_MS,
    maxReconnectDelay: LONGEST_RETRY_MS,
    reconnectTimeMode: ReconnectionTimeMode.EXPONENTIAL,
    beforeConnect: async () => {
      // Without a token the server refuses, and the client tries again later. A rejection here would end it for good.
      const token = await credentials.token({ refresh: tokenWasRefused }).catch(() => '');
      client.connectHeaders = { Authorization: `Bearer ${token}` };
    },
    onConnect: () => {
      tokenWasRefused = false;
      client.watchForReceipt('listening', listener.onListening);
      for (const [index, [channel, params]] of sources.entries()) {
        client.subscribe(
          destinationOf(channel, { ...params, orgId: credentials.orgId() }),
          ({ body }) => listener.onMessage((JSON.parse(body) as { data: Message }).data),
          index === sources.length - 1 ? { receipt: 'listening' } : {},
        );
      }
    },
    onStompError: ({ headers, body }) => {
      tokenWasRefused = headers.message === 'NotAuthenticated';
      // Access was withdrawn, and asking again every second would only fill the audit trail.
      if ((JSON.parse(body) as { status: number }).status === 403) void client.deactivate();
      listener.onInterrupted();
    },
    onWebSocketClose: () => {
      if (!client.active) return;
      listener.onInterrupted();
      dispatchEvent(new Event(NO_ANSWER));
    },
  });
  client.activate();
  return () => void client.deactivate();
}
