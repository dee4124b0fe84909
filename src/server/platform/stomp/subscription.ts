import { destinationOf, type Channel } from '#contract/channel.ts';
import type { Rule } from '#domain/access/permissions.ts';
import { id } from '#domain/platform/values.ts';
import type { Scope } from '../access/member.ts';
import { Problem } from '../http/problem.ts';

export interface ServedChannel extends Channel {
  /** Makes each message as it is sent, under the subscriber's access. A figure counted before the commit could be stale. */
  read?: (scope: Scope) => Promise<unknown>;
}

export interface Subscription extends Pick<ServedChannel, 'read'> {
  /** As the client spelt it. */
  destination: string;
  /** As features publish it. */
  channel: string;
  permission: Rule;
  params: Record<string, string>;
}

export function subscriptionTo(channels: readonly ServedChannel[], destination: string): Subscription {
  const wanted = destination.replace(/^\//, '').toLowerCase();
  const parts = wanted.split('/');
  for (const channel of channels) {
    const params: Record<string, string> = {};
    for (const [index, part] of channel.path.split('/').entries()) {
      if (part.startsWith(':')) params[part.slice(1)] = parts[index] ?? '';
    }
    const name = destinationOf(channel, params);
    const isWellFormed = Object.values(params).every((value) => id.safeParse(value).success);
    if (isWellFormed && name.toLowerCase() === wanted) {
      return { destination, channel: name, permission: channel.permission, params, read: channel.read };
    }
  }
  throw new Problem(404, 'StompChannelUnknown');
}
