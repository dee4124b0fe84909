import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import net from 'node:net';
import type { Duplex } from 'node:stream';

export interface Balancer {
  url: string;
  stop: () => Promise<void>;
}

/** A proxy on loopback that deals requests and WebSockets to the nodes in turn, and passes over one that is down. */
export async function startBalancer(
  nodePorts: readonly number[],
  tls?: { key: string; cert: string },
): Promise<Balancer> {
  const server = tls ? https.createServer(tls) : http.createServer();
  const sockets = new Set<Duplex>();
  let turn = 0;
  async function connect(): Promise<net.Socket> {
    const first = turn++;
    for (const offset of nodePorts.keys()) {
      const socket = net.connect(nodePorts[(first + offset) % nodePorts.length] ?? 0, '127.0.0.1').setNoDelay();
      if (await once(socket, 'connect').catch(() => undefined)) return socket;
    }
    throw new Error('No node is up.');
  }
  const forwarded = ({ headers, socket }: IncomingMessage): http.OutgoingHttpHeaders => ({
    ...headers,
    'x-forwarded-for': [headers['x-forwarded-for'], socket.remoteAddress].filter(Boolean).join(', '),
    'x-forwarded-proto': tls ? 'https' : 'http',
  });
  server.on('connection', (socket: Duplex) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  server.on('request', (request: IncomingMessage, response: http.ServerResponse) => {
    const fail = (): unknown =>
      response.headersSent ? response.destroy() : response.writeHead(502).end('Bad gateway');
    connect().then((socket) => {
      const options = {
        method: request.method,
        path: request.url,
        headers: forwarded(request),
        createConnection: () => socket,
      };
      const onward = http.request(options, (answer) =>
        answer.on('error', fail).pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
      );
      response.on('close', () => socket.destroy());
      request.pipe(onward.on('error', fail));
    }, fail);
  });
  server.on('upgrade', (request: IncomingMessage, client: Duplex) => {
    client.on('error', () => client.destroy());
    connect().then(
      (socket) => {
        const lines = Object.entries(forwarded(request)).map(([name, value]) => `${name}: ${String(value)}\r\n`);
        socket.write(`GET ${request.url} HTTP/1.1\r\n${lines.join('')}\r\n`);
        socket.on('error', () => socket.destroy()).on('close', () => client.destroy());
        client
          .on('close', () => socket.destroy())
          .pipe(socket)
          .pipe(client);
      },
      () => client.destroy(),
    );
  });
  server.keepAliveTimeout = 120_000;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `${tls ? 'https' : 'http'}://localhost:${(server.address() as net.AddressInfo).port}`,
    stop: async () => {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
