import { listAllStudies, listMyStudies } from '#contract/studies.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { listStudies } from './store.ts';

export const studyRoutes: Route[] = [
  route(listMyStudies, (scope, { query }) => listStudies(scope, query, 'mine')),
  route(listAllStudies, (scope, { query }) => listStudies(scope, query, 'all')),
];
