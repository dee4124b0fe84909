import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import rateLimit from '@fastify/rate-limit';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import type { Caller } from '../access/authenticator.ts';
import type { Platform } from '../platform.ts';
import { DEFAULT_ANONYMOUS_REQUESTS } from '../settings.ts';
import { cachePolicyFor } from './client-files.ts';
import { MAX_BODY_MEGABYTES, sendProblem } from './error-handler.ts';
import { describeEndpoint, registerOpenApi } from './openapi.ts';
import { Problem } from './problem.ts';
import type { Route } from './route.ts';
import { serveRoute } from './serve-route.ts';
import { limitTimeToArrive } from './time-to-arrive.ts';
import { refuseUnreadableRequest } from './unreadable-request.ts';

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller | undefined;
  }
  interface FastifyContextConfig {
    isStreamed?: boolean;
  }
}

const CORRELATION_HEADER = 'correlation-id';
const REQUEST_TIMEOUT_MS = 120_000;
const STREAMED_UPLOAD_TIMEOUT_MS = 3_600_000;

function correlationId({ headers }: IncomingMessage): string {
  const given = headers[CORRELATION_HEADER];
  return typeof given === 'string' && /^[\w-]{1,64}$/.test(given) ? given : randomUUID();
}

/** `identityOrigins` are those of an outside identity provider: the only other origins that a page may reach, analytics and the learning platform aside. */
async function registerSecurityHeaders(
  app: FastifyInstance,
  { publicUrl, settings }: Platform,
  identityOrigins: string[],
): Promise<void> {
  const reachable = ["'self'", ...identityOrigins];
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Mantine writes the theme into a style element.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        mediaSrc: ["'self'", 'blob:'],
        connectSrc: settings.ANALYTICS_URL ? [...reachable, new URL(settings.ANALYTICS_URL).origin] : reachable,
        frameSrc: settings.MOODLE_URL ? [...reachable, new URL(settings.MOODLE_URL).origin] : reachable,
        frameAncestors: ["'self'"],
        formAction: reachable,
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
      },
    },
    strictTransportSecurity: publicUrl.startsWith('https:'),
  });
}

export async function createApp(platform: Platform, identityOrigins: string[]): Promise<FastifyInstance> {
  const { settings } = platform;
  const app = Fastify({
    loggerInstance: platform.log as FastifyBaseLogger,
    genReqId: correlationId,
    // The default lines hold the whole address, and a script may search by name there.
    logController: new LogController({ disableRequestLogging: true, requestIdLogLabel: 'correlationId' }),
    trustProxy: settings.TRUST_PROXY,
    bodyLimit: MAX_BODY_MEGABYTES * 1024 * 1024,
    requestTimeout: STREAMED_UPLOAD_TIMEOUT_MS,
    frameworkErrors: sendProblem,
    // A request that arrives on an open connection while the server closes is answered like any other.
    return503OnClosing: false,
    clientErrorHandler: refuseUnreadableRequest,
  });
  app.setErrorHandler(sendProblem);
  app.decorateRequest('caller', undefined);
  app.addHook('onRequest', async (request, reply) => {
    reply.header(CORRELATION_HEADER, request.id).header('cache-control', cachePolicyFor(request.url));
    const liftLimit = limitTimeToArrive(request.raw, REQUEST_TIMEOUT_MS);
    request.caller = await platform.authenticator.identify(request.headers.authorization);
    if (request.caller && request.routeOptions.config.isStreamed) liftLimit();
  });
  app.addHook('onResponse', ({ method, routeOptions, log }, { statusCode, elapsedTime }, done) => {
    const level = routeOptions.url?.startsWith('/api') ? 'info' : 'debug';
    log[level]({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) }, 'request');
    done();
  });
  await registerSecurityHeaders(app, platform, identityOrigins);
  await app.register(rateLimit, {
    timeWindow: '1 minute',
    keyGenerator: ({ caller, ip }) => (caller ? `${caller.kind}:${caller.accountId}` : ip),
    max: ({ caller }) => (caller ? settings.REQUESTS_PER_MINUTE : settings.ANONYMOUS_REQUESTS_PER_MINUTE),
    allowList: ({ url }) => url.startsWith('/crm/') || url.startsWith('/p/') || url === '/api/ready',
    errorResponseBuilder: (_, { ttl }) => new Problem(429, 'RateLimited', { seconds: Math.ceil(ttl / 1000) }),
  });
  await app.register(multipart);
  await registerOpenApi(app);
  return app;
}

export function registerRoutes(app: FastifyInstance, platform: Platform, routes: readonly Route[]): void {
  const allowance = platform.settings.ANONYMOUS_REQUESTS_PER_MINUTE / DEFAULT_ANONYMOUS_REQUESTS;
  for (const route of routes) {
    const { endpoint } = route;
    app.route({
      method: endpoint.method,
      url: `/api${endpoint.path}`,
      schema: describeEndpoint(endpoint),
      config: {
        isStreamed: endpoint.upload?.isStreamed,
        ...(endpoint.perMinute && { rateLimit: { max: Math.ceil(endpoint.perMinute * allowance) } }),
      },
      // Before the body is read: a stranger's upload is never buffered.
      preParsing: (request, _reply, _payload, done) =>
        done(typeof endpoint.permission === 'string' || request.caller ? null : new Problem(401, 'NotAuthenticated')),
      handler: (request, reply) => serveRoute(platform, route, request, reply),
    });
  }
}
