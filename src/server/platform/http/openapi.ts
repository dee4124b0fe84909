import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import * as z from 'zod';
import type { Endpoint } from '#contract/endpoint.ts';
import { problemSchema } from '#contract/problem.ts';
import { VERSION } from '../version.ts';

const WHERE = {
  organisation: 'in the organisation role',
  anyRole: 'in any role; each record is then checked against the role that governs it',
  study: 'at a site of the study',
  studySite: 'at the study site',
};

const binary = z.string().meta({ format: 'binary' });

function describePermission({ permission }: Endpoint): string {
  if (permission === 'public') return 'Needs no token.';
  if (permission === 'participant') return "Needs a participant's token, from `enterPortal`.";
  const also = permission.alsoNeeds ? `, with ${permission.alsoNeeds},` : '';
  if (permission.anyOf.length > 0) return `Needs ${permission.anyOf.join(' or ')}${also} ${WHERE[permission.where]}.`;
  return permission.where === 'organisation' ? 'Open to every member.' : `Needs access ${WHERE[permission.where]}.`;
}

export function describeEndpoint(endpoint: Endpoint): FastifySchema {
  const { output, upload, query } = endpoint;
  const paramNames = endpoint.path.match(/(?<=:)\w+/g) ?? [];
  const body = upload
    ? z.object({
        ...(endpoint.body as z.ZodObject | undefined)?.shape,
        [upload.field ?? 'file']: upload.isOptional ? binary.optional() : binary,
      })
    : endpoint.body;
  const reply = endpoint.outputIsWholeReply ? output : z.object({ data: output });
  const success = 'download' in output ? { content: { [output.download]: { schema: binary } } } : reply;
  return {
    operationId: endpoint.name,
    summary: endpoint.summary,
    description: describePermission(endpoint),
    security: endpoint.permission === 'public' ? [] : [{ bearer: [] }],
    params: z.object(Object.fromEntries(paramNames.map((name) => [name, name.endsWith('Id') ? z.guid() : z.string()]))),
    ...(query && { querystring: query }),
    ...(body && { body }),
    ...(upload && { consumes: ['multipart/form-data'] }),
    ...(endpoint.method !== 'GET' && { headers: z.object({ 'idempotency-key': z.string().optional() }) }),
    response: {
      [endpoint.status ?? 200]: success,
      default: {
        description: 'A refusal or a failure',
        content: { 'application/problem+json': { schema: problemSchema } },
      },
    },
  };
}

export async function registerOpenApi(app: FastifyInstance): Promise<void> {
  // Schemas on routes only describe them. The endpoint wrapper parses, after it has checked the permission.
  app.setValidatorCompiler(() => () => true);
  app.setSerializerCompiler(() => JSON.stringify);
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Trialhead', version: VERSION },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } } },
    },
    hideUntagged: false,
    transform: (document) =>
      document.url.startsWith('/api/') && document.schema?.operationId
        ? jsonSchemaTransform(document)
        : { url: document.url, schema: { hide: true } },
  });
  app.get('/api/openapi.json', { schema: { operationId: 'getOpenApi', summary: 'This document', security: [] } }, () =>
    app.swagger(),
  );
}
