import { Client } from '@stomp/stompjs';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { server } from './api.ts';

const stompAddress = (url: string) => `${url.replace('http', 'ws')}/api/websockets/stomp`;
export const STOMP_ADDRESS = server && stompAddress(server.url);

/** Resolves once the subscription is confirmed or refused. `heard` gathers message bodies and error codes. */
export function subscribe(token: string, destination: string, url = server.url) {
  const heard: unknown[] = [];
  return new Promise<unknown[]>((resolve) => {
    const client = new Client({
      webSocketFactory: () => new WebSocket(stompAddress(url), ['v12.stomp']),
      connectHeaders: { Authorization: `Bearer ${token}` },
      reconnectDelay: 0,
      onConnect: () => {
        client.watchForReceipt('ready', () => resolve(heard));
        client.subscribe(destination, ({ body }) => heard.push(JSON.parse(body)), { receipt: 'ready' });
      },
      onStompError: ({ headers }) => {
        heard.push(headers.message);
        resolve(heard);
      },
    });
    client.activate();
    onTestFinished(() => client.deactivate());
  });
}
