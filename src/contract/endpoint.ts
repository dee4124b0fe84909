import type * as z from 'zod';
import type { Rule } from '#domain/access/permissions.ts';
import type { Fault } from '#domain/platform/faults.ts';

/** One call of the API. It gives the server its checks, the browser its types, and OpenAPI its entry. */
export interface Endpoint {
  /** The OpenAPI operation id. Audit records carry it too, so it never changes. */
  name: string;
  summary: string;
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Under `/api`. A parameter whose name ends in `Id` is a UUID. */
  path: string;
  /** A rule about a study or a study site reads `:studyId` and `:siteId` from the path. `participant` needs a participant's token. */
  permission: 'public' | 'participant' | Rule;
  /** The error for someone who lacks the permission, where the general one is not specific enough. */
  refusedWith?: Fault['code'];
  /** For a public call: how often one address may make it. The figure scales with `ANONYMOUS_REQUESTS_PER_MINUTE`. */
  perMinute?: number;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The body is multipart with one `file`; `body` then describes the other, text, fields. */
  upload?: {
    maxBytes: number;
    /** The handler keeps the file, with `recordFile`. */
    isKept?: true;
    /** Kept too, and written to the file store as it arrives. The handler sees only the two ends of a large one. */
    isStreamed?: true;
    isOptional?: true;
    /** The documented name of the file's part, if not `file`. Either is read. */
    field?: string;
  };
  /** What `data` holds; anything else is stripped. Or the media type of a file to download. */
  output: z.ZodType | { download: string };
  /** `output` describes the whole reply, which has members of its own beside `data`. */
  outputIsWholeReply?: true;
  status?: 201;
}

export const defineEndpoint = <const Definition extends Endpoint>(endpoint: Definition): Definition => endpoint;

type ParamNames<Path extends string> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

export type ParamsOf<E extends Endpoint> = Record<Exclude<ParamNames<E['path']>, 'orgId'>, string>;
export type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;
export type UploadOf<E extends Endpoint, File, None> = E['upload'] extends { isOptional: true }
  ? File | undefined
  : E['upload'] extends object
    ? File
    : None;
export type OutputOf<E extends Endpoint> = Parsed<E['output']>;
