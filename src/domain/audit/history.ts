import * as z from 'zod';

const position = z.number();

/** A break in an organisation's chain of seals. */
export const chainFaultSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('removed'), from: position, to: position }),
  z.object({ kind: z.literal('altered'), id: z.number(), position }),
  z.object({ kind: z.literal('replaced'), position }),
  z.object({ kind: z.literal('unplaced'), count: z.number() }),
  z.object({ kind: z.literal('keyMissing') }),
]);
export type ChainFault = z.infer<typeof chainFaultSchema>;
