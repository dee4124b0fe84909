import { getLifecycleFigures, listLifecycleRecords } from '#contract/workflows.ts';
import { chartOf } from '#machines/registry/chart.ts';
import { found } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { readFigures } from './figures.ts';
import { listRecords } from './records.ts';
import { sources, type Source } from './sources.ts';

const sourceOf = (id: string): Source => found(sources.find(({ lifecycle }) => lifecycle.id === id));

export const workflowRoutes: Route[] = [
  route(getLifecycleFigures, (scope, { params, query }) => readFigures(scope, sourceOf(params.lifecycle), query)),

  route(listLifecycleRecords, (scope, { params, query }) => {
    const source = sourceOf(params.lifecycle);
    const state = found(chartOf(source.lifecycle).states.find(({ id }) => id === params.state));
    return listRecords(scope, source, state.id, query);
  }),
];
