import { sql as raw } from 'kysely';
import { listParticipantStudies, type ParticipantStudy } from '#contract/participant-studies.ts';
import { standingOf } from '#domain/boards/conduct.ts';
import { found } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { readBoardSetup } from '../boards/options.ts';
import { readStudy } from '../studies/store.ts';
import { requireOpenProfile } from './store.ts';

export const participantStudyRoutes: Route[] = [
  route(listParticipantStudies, async (scope, { params: { participantId }, query: { page, size } }) => {
    const { sql } = scope;
    const { trials } = await requireOpenProfile(scope, participantId);
    const { rows } = await raw<{ id: string; sourceId: string | null; columnId: string | null; dateAdded: string }>`
      select e.id, e.source_id, e.column_id, (e.created_at at time zone s.time_zone)::date as date_added
      from enrolments e join sites s on s.id = e.site_id where e.participant_id = ${participantId}`.execute(sql);
    const content: ParticipantStudy[] = [];
    for (const trial of trials.toReversed().slice(page * size, (page + 1) * size)) {
      const { sourceId, columnId, dateAdded } = found(rows.find(({ id }) => id === trial.cardId));
      const setup = await readBoardSetup(sql, trial.studyId);
      content.push({
        ...trial,
        participantId,
        dateAdded,
        stage: found(
          [...setup.column, ...setup.conductColumn].find(({ id, kind }) =>
            columnId ? id === columnId : kind === standingOf(trial),
          ),
        ),
        source: setup.all.find(({ id }) => id === sourceId) ?? null,
        study: await readStudy(sql, trial.studyId),
      });
    }
    scope.audit({ action: 'view', recordType: 'enrolments', participantId });
    return { content, totalElements: trials.length, size };
  }),
];
