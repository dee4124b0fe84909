import * as contract from '#contract/signatures.ts';
import type { SignIn } from '#server/platform/access/authenticator.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { unlockProfile } from '../participants/unlock.ts';
import { issueSignature, requestSignature } from './signing.ts';

export const signatureRoutes: Route[] = [
  route(contract.requestSignature, (scope, { body }) => requestSignature(scope, body)),

  {
    ...route(contract.issueSignature, async (scope, { params }) => ({
      signature: await issueSignature(scope, params.requestId, scope.prepared as SignIn | undefined),
    })),
    // Checking the token may fetch the provider's keys.
    prepare: ({ authenticator }, body) =>
      authenticator.readSignIn(contract.issueSignature.body.safeParse(body).data?.idToken ?? ''),
  },

  route(contract.unlockProfile, (scope, { params, body: { signature, ...given } }) =>
    unlockProfile(scope, params.participantId, signature, given),
  ),
];
