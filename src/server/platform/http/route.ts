import type { Endpoint, OutputOf, ParamsOf, Parsed, UploadOf } from '#contract/endpoint.ts';
import type { Readable } from 'node:stream';
import type { Caller } from '../access/authenticator.ts';
import type { Scope } from '../access/member.ts';
import type { AuditEvent } from '../audit/events.ts';
import type { ByteRange } from '../file-store.ts';
import type { Platform, Server } from '../platform.ts';
import type { ParticipantScope } from './participant-scope.ts';

export interface StreamedContent {
  fileId: string;
  size: number;
  sha256: string;
}

export interface UploadedFile {
  name: string;
  /** Of a large streamed upload, its start and its end in equal parts. */
  bytes: Buffer;
  /** The content is already in the file store. */
  streamed?: StreamedContent;
  /** For a kept upload: gives the id under which its content is stored, and saves it from being removed. */
  claim?: () => string;
}

export interface Download {
  fileName: string;
  /** A stream is read after the commit. */
  content: string | Buffer | Readable;
  /** In place of the contract's. */
  contentType?: string;
}

export interface StoredDownload {
  fileName: string;
  contentType: string;
  size: number;
  open: (range?: ByteRange) => Promise<Readable>;
  /** Shown in the page rather than saved. */
  isInline: boolean;
  isCacheable: boolean;
}

/** The rest of a handler's work. It runs outside the transaction, so it may wait on the network, and cannot write. */
export class AfterCommit<Value> {
  readonly finish: () => Promise<Value>;

  constructor(finish: () => Promise<Value>) {
    this.finish = finish;
  }
}

export const afterCommit = <Value>(finish: () => Promise<Value>): AfterCommit<Value> => new AfterCommit(finish);

export interface Input<E extends Endpoint> {
  params: ParamsOf<E>;
  query: Parsed<E['query']>;
  body: Parsed<E['body']>;
  file: UploadOf<E, UploadedFile, undefined>;
}

/** One member's request, inside its one transaction. */
export interface RequestScope extends Scope {
  caller: Caller;
  server: Server;
  prepared: unknown;
  /** Commits with the request: nothing is shown unless its view is on record. */
  audit: (event: AuditEvent) => void;
  /** Sent to live connections once the request has committed. */
  publish: (channel: string, message: unknown) => void;
  /** For a streamed reply, once the request has committed: a further transaction, with the caller's access read afresh. */
  readLater: <Value>(read: (scope: Scope) => Promise<Value>) => Promise<Value>;
  /** Call after writing many rows. */
  wroteInBulk: () => void;
}

type Context<E extends Endpoint> = E['permission'] extends 'public'
  ? Platform
  : E['permission'] extends 'participant'
    ? ParticipantScope
    : RequestScope;
type Answer<E extends Endpoint> = E['output'] extends { download: string } ? Download | StoredDownload : OutputOf<E>;
type Result<E extends Endpoint> = Answer<E> | AfterCommit<Answer<E>>;

export interface Route {
  endpoint: Endpoint;
  /** Where the operator sets the size limit, in place of the contract's. */
  maxUploadMegabytes?: (settings: Platform['settings']) => number;
  /** Runs before the transaction opens, so it may wait on the network. The handler finds its result in `prepared`. */
  prepare?: (server: Server, body: unknown) => Promise<unknown>;
  handle: (
    context: Platform | RequestScope | ParticipantScope,
    input: Record<keyof Input<Endpoint>, unknown>,
  ) => unknown;
}

/** The handler runs only for a caller who holds the endpoint's permission, and only with valid input. */
export function route<E extends Endpoint>(
  endpoint: E,
  handle: (context: Context<E>, input: Input<E>) => Result<E> | Promise<Result<E>>,
): Route {
  return { endpoint, handle: handle as Route['handle'] };
}
