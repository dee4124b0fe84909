import type { Endpoint, OutputOf } from '#contract/endpoint.ts';
import type { Variants } from '#contract/variants.ts';
import { found } from '#server/platform/http/problem.ts';
import type { Input, RequestScope, Route } from '#server/platform/http/route.ts';

/** A request about the organisation's own records, or about those of one study that exists. */
export type PlaceScope = RequestScope & { studyId: string | undefined };

export function variantRoutes<E extends Endpoint>(
  variants: Variants<E>,
  handler: (scope: PlaceScope, input: Input<E>) => Promise<OutputOf<E>>,
): Route[] {
  const handle: Route['handle'] = async (context, input) => {
    const scope = context as RequestScope;
    const { studyId } = input.params as { studyId?: string };
    const studies = scope.sql.selectFrom('studies').select('id').where('deletedAt', 'is', null);
    if (studyId) found(await studies.where('id', '=', studyId).executeTakeFirst());
    return handler({ ...scope, studyId }, input as Input<E>);
  };
  return variants.map((endpoint) => ({ endpoint, handle }));
}
