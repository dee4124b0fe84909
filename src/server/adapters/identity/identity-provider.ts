import type { FastifyInstance } from 'fastify';
import type { TokenVerifier } from '#server/platform/access/authenticator.ts';

/** Whoever signs people in: the built-in provider or Entra ID. */
export interface IdentityProvider {
  verifier: TokenVerifier;
  /** The other origins that a page must be able to reach. */
  origins: string[];
  mount?: (app: FastifyInstance) => Promise<void>;
}

/** Stands for someone who has no account here. It belongs to no organisation. */
export const NO_ACCOUNT = '00000000-0000-0000-0000-000000000000';
