import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

const SWEEP_MS = 100;

/**
 * Closing waits up to `timeoutSeconds` for the requests under way, and for nothing else. Left alone, Node waits a minute or more for a browser's
 * spare connection, and for one that goes idle only after closing began.
 */
export function closerOf(app: FastifyInstance, timeoutSeconds: number): () => Promise<void> {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  return () => {
    const deadline = Date.now() + timeoutSeconds * 1000;
    const sweeping = setInterval(() => {
      app.server.closeIdleConnections();
      for (const socket of sockets) if (socket.bytesRead === 0 || Date.now() > deadline) socket.destroy();
    }, SWEEP_MS);
    return app.close().finally(() => clearInterval(sweeping));
  };
}
