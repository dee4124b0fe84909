import * as z from 'zod';
import { anyMember, inAnyRole } from '#domain/access/permissions.ts';
import { unlockSchema } from '#domain/participants/participant.ts';
import { signableSchema, unlockReasonSchema } from '#domain/signatures/signable.ts';
import { defineEndpoint } from './endpoint.ts';

export const MAX_TOKEN_LENGTH = 16_384;

export const requestSignature = defineEndpoint({
  name: 'requestSignature',
  summary: 'Say what is to be signed. The person then signs in afresh, within five minutes, with the nonce',
  method: 'POST',
  path: '/org/:orgId/signatures',
  permission: anyMember,
  body: signableSchema,
  output: z.object({ requestId: z.string(), nonce: z.string() }),
  status: 201,
});

export const issueSignature = defineEndpoint({
  name: 'issueSignature',
  summary: 'Exchange the ID token of that sign-in for a signature. It can be used once, within two minutes',
  method: 'POST',
  path: '/org/:orgId/signatures/:requestId',
  permission: anyMember,
  body: z.strictObject({ idToken: z.string().max(MAX_TOKEN_LENGTH) }),
  output: z.object({ signature: z.string() }),
});

export const unlockProfile = defineEndpoint({
  name: 'unlockProfile',
  summary: "Open a restricted profile to the caller's browser sessions for a while",
  method: 'POST',
  path: '/org/:orgId/participant/:participantId/unlock',
  permission: inAnyRole('PARTICIPANTS:VIEW', 'SCREENING:VIEW'),
  body: unlockReasonSchema.extend({ signature: z.string().max(100) }).strict(),
  output: unlockSchema,
});
