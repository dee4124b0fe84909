import type { Rules } from '#domain/dashboards/rights.ts';
import type { Rule } from '#domain/access/permissions.ts';
import type { Endpoint } from './endpoint.ts';

/** One call for the organisation, and the same call under a study's path. */
export type Variants<E extends Endpoint> = readonly [organisation: E, study: Endpoint];

/** `path` follows the organisation's or the study's. The study's `name` gains `OfStudy`. */
export function defineVariants<const Definition extends Omit<Endpoint, 'permission'>>(
  [ofOrganisation, ofStudy]: Rules,
  definition: Definition,
): Variants<Definition & { permission: Rule }> {
  const { name, path } = definition;
  return [
    { ...definition, path: `/org/:orgId${path}`, permission: ofOrganisation },
    { ...definition, name: `${name}OfStudy`, path: `/org/:orgId/study/:studyId${path}`, permission: ofStudy },
  ];
}
