import type { Rule } from '#domain/access/permissions.ts';

/** Under `/api`. */
export const STOMP_PATH = '/websockets/stomp';
export const HEARTBEAT_MS = 10_000;
/** On one connection. */
export const MAX_SUBSCRIPTIONS = 20;

/** A STOMP destination. Its messages hold ids, never participant details. */
export interface Channel {
  /** Every parameter is a UUID. A rule about a study site reads `:studyId` and `:siteId` from it, and `:userId` must be the subscriber's own. */
  path: `channels/org/:orgId/${string}`;
  permission: Rule;
}

export const destinationOf = ({ path }: Channel, params: Record<string, string>): string =>
  path.replace(/:(\w+)/g, (_, name: string) => params[name] ?? '');
