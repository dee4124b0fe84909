import { once } from 'node:events';
import http from 'node:http';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { OperatorError } from './operator-error.ts';
import type { Platform } from './platform.ts';

const DURATION_BUCKETS = [0.005, 0.025, 0.1, 0.25, 1, 5, 30];

function addGauges(registry: Registry, app: FastifyInstance, { database, node }: Platform): void {
  // A scrape must work while the database is down, when it is needed most.
  const ask = async (query: string): Promise<number> => {
    if (!node.isLinked) return NaN;
    return database.execute(`select (${query})::float8 as value`).then(
      ({ rows }) => (rows as [{ value: number }])[0].value,
      () => NaN,
    );
  };
  const add = (name: string, help: string, read: () => number | Promise<number>): void => {
    const gauge: Gauge = new Gauge({
      name: `trialhead_${name}`,
      help,
      registers: [registry],
      collect: async () => gauge.set(await read()),
    });
  };
  add('database_up', '1 if the database answers', async () => (await ask('1')) || 0);
  add('leader', '1 on the node that does the recurring work', () => Number(node.isLeader));
  add('live_connections', 'Open WebSockets', () => app.websocketServer.clients.size);
  add('jobs_waiting', 'Queued jobs, retries included', () =>
    ask("select count(*) from pgboss.job where state in ('created', 'retry')"),
  );
  add('jobs_failed', 'Jobs that used up their tries in the last 12 hours', () =>
    ask("select count(*) from pgboss.job where state = 'failed'"),
  );
  add('audit_unsealed_seconds', 'Age of the oldest audit record that is not sealed', () =>
    ask(
      'coalesce((select extract(epoch from now() - at) from audit_events where seal is null order by id limit 1), 0)',
    ),
  );
}

/** On a port of their own, so that the proxy never exposes them. Call it before routes are added. Answers with a way to stop. */
export async function serveMetrics(app: FastifyInstance, platform: Platform): Promise<() => Promise<void>> {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  addGauges(registry, app, platform);
  const durations = new Histogram({
    name: 'trialhead_http_request_duration_seconds',
    help: 'Time to answer a request',
    labelNames: ['method', 'route', 'status'],
    buckets: DURATION_BUCKETS,
    registers: [registry],
  });
  app.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    durations.observe({ method, route: routeOptions.url ?? 'none', status: statusCode }, elapsedTime / 1000);
    done();
  });
  const server = http.createServer(({ url }, response) => {
    if (url !== '/metrics') response.writeHead(404).end();
    else
      registry.metrics().then(
        (text) => response.setHeader('content-type', registry.contentType).end(text),
        () => response.writeHead(500).end(),
      );
  });
  const { METRICS_HOST: host, METRICS_PORT: port } = platform.settings;
  await once(server.listen({ host, port }), 'listening').catch((error: Error) => {
    throw new OperatorError(`Cannot serve metrics on METRICS_PORT: ${error.message}`);
  });
  return async () => {
    server.close().closeAllConnections();
    await once(server, 'close');
  };
}
