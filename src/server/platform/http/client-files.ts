import fs from 'node:fs';
import path from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { Problem } from './problem.ts';

const BASE_PATH = '/crm';

/** Serves the built browser application, and answers every screen's address with its one page. */
export async function serveClientFiles(app: FastifyInstance, root: string): Promise<void> {
  const isBuilt = fs.existsSync(path.join(root, 'index.html'));
  if (isBuilt) {
    await app.register(fastifyStatic, { root, prefix: `${BASE_PATH}/`, preCompressed: true, cacheControl: false });
    app.get('/', (_, reply) => reply.redirect(BASE_PATH));
  }
  app.setNotFoundHandler((request, reply) => {
    const isScreen = /^\/crm($|\?|\/(?!assets\/))/.test(request.url) && ['GET', 'HEAD'].includes(request.method);
    if (!isBuilt || !isScreen) throw new Problem(404, 'RouteNotFound');
    return reply.sendFile('index.html');
  });
}

/** A built file's name holds a hash of its content. Nothing else may be kept by a browser or a proxy. */
export const cachePolicyFor = (url: string): string =>
  url.startsWith(`${BASE_PATH}/assets/`) ? 'public, max-age=31536000, immutable' : 'no-store';
