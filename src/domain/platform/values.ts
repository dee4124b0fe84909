import * as z from 'zod';

export const id = z.guid().toLowerCase();

/** A boolean in a JSON body, or `true` and `false` in a query string. */
export const flag = z.union([z.boolean(), z.enum(['true', 'false']).transform((text) => text === 'true')]);

export const version = z.number().int().min(1).max(2_000_000_000);
