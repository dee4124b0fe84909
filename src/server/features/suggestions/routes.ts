import { suggestParticipants, suggestStudies } from '#contract/suggestions.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { suggestPeople } from './people.ts';
import { suggestStudiesFor } from './studies.ts';

export const suggestionRoutes: Route[] = [
  route(suggestParticipants, suggestPeople),
  route(suggestStudies, (scope, { params }) => suggestStudiesFor(scope, params.participantId)),
];
