import type { Endpoint, OutputOf } from '#contract/endpoint.ts';
import type { Variants } from '#contract/variants.ts';
import { call, type CallInput } from './api-client.ts';

/** Makes the study's variant of a call, or without a study the organisation's. */
export function callAt<E extends Endpoint>(
  [ofOrganisation, ofStudy]: Variants<E>,
  studyId: string | undefined,
  input: CallInput<E>,
): Promise<OutputOf<E>> {
  if (!studyId) return call(ofOrganisation, input);
  return call(ofStudy as E, { ...input, params: { ...(input as { params?: object }).params, studyId } });
}
