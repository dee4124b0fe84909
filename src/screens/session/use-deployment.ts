import { useSuspenseQuery } from '@tanstack/react-query';
import type { OutputOf } from '#contract/endpoint.ts';
import type { getDeployment } from '#contract/session.ts';
import { deploymentQuery } from '#services/session.ts';

export const useDeployment = (): OutputOf<typeof getDeployment>['domain'] =>
  useSuspenseQuery(deploymentQuery).data.domain;

/** False where Entra ID signs people in. */
export const useKeepsPasswords = (): boolean =>
  useSuspenseQuery(deploymentQuery).data.authentication.protocolMode === 'OIDC';
