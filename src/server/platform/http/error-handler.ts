import type { FastifyReply, FastifyRequest } from 'fastify';
import pg from 'pg';
import { StorageUnavailable } from '../file-store.ts';
import { Problem } from './problem.ts';

export const MAX_BODY_MEGABYTES = 1;
const RACE_CODES = new Set(['23505', '40001', '40P01']);
const NO_SPACE_CODES = new Set(['ENOSPC', 'EDQUOT', '53100']);
const UNREACHABLE =
  /timeout exceeded when trying to connect|Connection terminated|not queryable|embedded database|ECONNREFUSED|ECONNRESET|EPIPE/;

export function problemFor(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof StorageUnavailable) return new Problem(503, 'StorageUnavailable');
  if (NO_SPACE_CODES.has((error as { code?: string }).code ?? '')) return new Problem(507, 'DiskFull');
  if (error instanceof pg.DatabaseError) {
    if (RACE_CODES.has(error.code ?? '')) return new Problem(409, 'Conflict');
    return /^(08|53|57)/.test(error.code ?? '') ? new Problem(503, 'Unavailable') : new Problem(500, 'SystemError');
  }
  const { statusCode = 500, message = '' } = error as { statusCode?: number; message?: string };
  if (statusCode === 413) return new Problem(413, 'RequestTooLarge', { megabytes: MAX_BODY_MEGABYTES });
  if (statusCode === 415) return new Problem(415, 'UnsupportedMediaType', { expected: 'application/json' });
  if (statusCode < 500) return new Problem(statusCode, 'MalformedRequest', { cause: message });
  return UNREACHABLE.test(message) ? new Problem(503, 'Unavailable') : new Problem(500, 'SystemError');
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { body } = problemFor(error);
  // A load balancer asks often, and is meant to get this answer while a node starts or drains.
  if (body.status >= 500 && body.code !== 'NotReady') request.log.error({ err: error }, 'request failed');
  if (body.status === 401) reply.header('www-authenticate', 'Bearer');
  void reply.status(body.status).type('application/problem+json').send(JSON.stringify(body));
}
