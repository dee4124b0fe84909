import fs from 'node:fs';
import path from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { Problem } from './problem.ts';

/** Serves the staff's application and the participant's, built beside it, and answers every screen's address with its one page. */
export async function serveClientFiles(app: FastifyInstance, root: string): Promise<void> {
  const portalRoot = path.join(root, '../portal');
  const isBuilt = fs.existsSync(path.join(root, 'index.html'));
  if (isBuilt) {
    const options = { preCompressed: true, cacheControl: false };
    await app.register(fastifyStatic, { ...options, root, prefix: '/crm/' });
    await app.register(fastifyStatic, { ...options, root: portalRoot, prefix: '/p/', decorateReply: false });
    app.get('/', (_, reply) => reply.redirect('/crm'));
  }
  app.setNotFoundHandler((request, reply) => {
    const [, base] = /^\/(crm|p)(?:$|\?|\/(?!assets\/))/.exec(request.url) ?? [];
    if (!isBuilt || !base || !['GET', 'HEAD'].includes(request.method)) throw new Problem(404, 'RouteNotFound');
    return reply.sendFile('index.html', base === 'p' ? portalRoot : root);
  });
}

/** A built file's name holds a hash of its content. Nothing else may be kept by a browser or a proxy. */
export const cachePolicyFor = (url: string): string =>
  /^\/(crm|p)\/assets\//.test(url) ? 'public, max-age=31536000, immutable' : 'no-store';
