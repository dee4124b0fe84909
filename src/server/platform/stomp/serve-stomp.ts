import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { STOMP_PATH } from '#contract/channel.ts';
import type { Platform } from '../platform.ts';
import { StompConnection } from './connection.ts';
import { MAX_FRAME_BYTES } from './frames.ts';
import type { ServedChannel } from './subscription.ts';

const PROTOCOL = 'v12.stomp';

export async function serveStomp(
  app: FastifyInstance,
  platform: Platform,
  channels: readonly ServedChannel[],
): Promise<void> {
  // A polite close would wait on peers that are asleep. A browser reconnects, and reads again what it shows.
  const dropConnections = (): void => {
    for (const socket of app.websocketServer.clients) socket.terminate();
  };
  await app.register(websocket, {
    options: {
      maxPayload: MAX_FRAME_BYTES,
      handleProtocols: (offered: Set<string>) => offered.has(PROTOCOL) && PROTOCOL,
    },
    // An oversized message or a lost peer is the client's fault, and nothing for an operator to read.
    errorHandler: (_error, socket) => socket.terminate(),
    preClose: (done) => {
      dropConnections();
      done();
    },
  });
  platform.live.afterGap(dropConnections);
  app.get(`/api${STOMP_PATH}`, { websocket: true }, (socket) => {
    new StompConnection(socket, platform, channels);
  });
}
