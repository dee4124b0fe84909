import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Rule } from '#domain/access/permissions.ts';
import { id } from '#domain/platform/values.ts';
import type { Caller } from '../access/authenticator.ts';
import { asMember, requirePermission, type Visit } from '../access/member.ts';
import { auditStatement } from '../audit/events.ts';
import type { Platform } from '../platform.ts';
import { actOnce } from './idempotency.ts';
import { withStoredUpload } from './keep-upload.ts';
import { asParticipant } from './participant-scope.ts';
import { Problem } from './problem.ts';
import { parseInput, readParams, receiveBody } from './read-input.ts';
import { AfterCommit, type Download, type RequestScope, type Route, type StoredDownload } from './route.ts';
import { sendDownload } from './send-download.ts';

type Answer = string | Download | StoredDownload;

function serialise({ endpoint: { output, outputIsWholeReply } }: Route, result: unknown): Answer {
  if ('download' in output) return result as Download | StoredDownload;
  const data = output.parse(result);
  return JSON.stringify(outputIsWholeReply ? data : { data });
}

/** Parsed before the commit, so a reply that breaks its contract changes nothing. */
async function answer(route: Route, ...call: Parameters<Route['handle']>): Promise<Answer | AfterCommit<unknown>> {
  const result: unknown = await route.handle(...call);
  return result instanceof AfterCommit ? result : serialise(route, result);
}

/** A refusal rolls its request back, so it is recorded in a transaction of its own. */
async function auditRefusal(
  platform: Platform,
  visit: Visit,
  params: Record<string, string>,
  { body }: Problem,
): Promise<void> {
  const { participantId, studyId, siteId } = params;
  const statement = auditStatement({ action: 'refused', participantId, studyId, siteId, details: { code: body.code } });
  await asMember(
    platform.database,
    { ...visit, orgId: body.code === 'NotInOrganisation' ? undefined : visit.orgId },
    (_, transaction) => Promise.resolve(transaction.beforeCommit(statement)),
  ).catch((error: unknown) => {
    if (!(error instanceof Problem)) throw error;
  });
}

async function answerMember(
  platform: Platform,
  route: Route,
  rule: Rule,
  caller: Caller,
  request: FastifyRequest,
): Promise<Answer | AfterCommit<unknown>> {
  const { endpoint } = route;
  const params = readParams(request);
  const orgId = params.orgId ?? id.safeParse((request.query as { orgId?: unknown }).orgId).data;
  const visit = { accountId: caller.accountId, orgId, correlationId: request.id, operation: endpoint.name };
  const onFailure = async (error: unknown): Promise<never> => {
    const isRefusal = error instanceof Problem && (error.body.status === 403 || error.body.code === 'NotFound');
    if (isRefusal) await auditRefusal(platform, visit, params, error);
    throw error;
  };
  // Nothing reaches the disk from someone who may not put it there.
  if (endpoint.upload?.isStreamed)
    await asMember(platform.database, visit, (member) =>
      Promise.resolve(requirePermission(member, rule, params, endpoint.refusedWith)),
    ).catch(onFailure);
  const rawBody = await receiveBody(request, endpoint, route.maxUploadMegabytes?.(platform.settings), platform.files);
  const prepared = route.prepare && (await route.prepare(platform, rawBody.body));
  const afterCommit: (() => void)[] = [];
  const act = (): Promise<Answer | AfterCommit<unknown>> =>
    asMember(platform.database, visit, (member, { sql, beforeCommit }) => {
      requirePermission(member, rule, params, endpoint.refusedWith);
      const input = { params, ...parseInput(request, endpoint, rawBody) };
      const scope: RequestScope = {
        sql,
        member: Object.assign(member, { isScript: caller.kind === 'script' }),
        caller,
        server: platform,
        prepared,
        audit: (event) => beforeCommit(auditStatement(event)),
        publish: (channel, message) => afterCommit.push(() => platform.live.publish(channel, message)),
        readLater: (read) =>
          asMember(platform.database, visit, (later, transaction) =>
            read({ sql: transaction.sql, member: { ...later, isScript: member.isScript } }),
          ),
        wroteInBulk: () => afterCommit.push(platform.scheduleMaintenance),
      };
      if ('download' in endpoint.output) return answer(route, scope, input);
      return actOnce(sql, request, rawBody, () => answer(route, scope, input));
    });
  const kept = (endpoint.upload?.isKept ?? endpoint.upload?.isStreamed) && rawBody.file;
  const result = await (kept ? withStoredUpload(platform.files, kept, act) : act()).catch(onFailure);
  for (const notify of afterCommit) notify();
  return result;
}

async function answerParticipant(
  platform: Platform,
  route: Route,
  request: FastifyRequest,
): Promise<Answer | AfterCommit<unknown>> {
  const { endpoint } = route;
  const token = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
  const rawBody = await receiveBody(request, endpoint);
  const toChange = endpoint.method !== 'GET';
  return asParticipant(
    platform,
    { table: 'participant_sessions', token, operation: endpoint.name, toChange },
    (scope) => {
      if (!scope || scope.holder.isExpired) throw new Problem(401, 'NotAuthenticated');
      return answer(route, scope, { params: readParams(request), ...parseInput(request, endpoint, rawBody) });
    },
  );
}

/** The one path that every call takes: identify, authorise, parse, act in one transaction, answer. */
export async function serveRoute(
  platform: Platform,
  route: Route,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const { endpoint } = route;
  let result: Answer | AfterCommit<unknown>;
  if (endpoint.permission === 'public') {
    const input = parseInput(request, endpoint, await receiveBody(request, endpoint));
    result = await answer(route, platform, { params: readParams(request), ...input });
  } else if (endpoint.permission === 'participant') {
    result = await answerParticipant(platform, route, request);
  } else {
    if (!request.caller) throw new Problem(401, 'NotAuthenticated');
    result = await answerMember(platform, route, endpoint.permission, request.caller, request);
  }
  if (result instanceof AfterCommit) result = serialise(route, await result.finish());
  reply.status(endpoint.status ?? 200);
  if (typeof result === 'string') return reply.type('application/json').send(result);
  return sendDownload(request, reply, result, (endpoint.output as { download: string }).download);
}
