import { succeeded } from '../../support/http.ts';
import { day, planned } from '../../support/visits.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

const times = () => ({ start: `${day(1)}T09:00`, end: `${day(1)}T10:00` });
const visit = () => planned('Week 2', 14);

export default {
  records: {
    encounterId: async ({ admin, studyId }, { participantId, secret }) =>
      (
        await succeeded(
          admin.post(`~/study/${studyId}/participant/${participantId}/encounter`, {
            ...times(),
            title: secret,
            note: secret,
          }),
        )
      ).encounterId,
  },
  publicCalls: ['getCalendarFeed'],
  values: {
    searchEncounters: ({ encounterId }) => ({ from: day(), to: day(encounterId ? 2 : 0) }),
    addVisit: visit,
    addVisits: visit,
    replaceVisit: visit,
    addEncounter: times,
    bookEncounter: times,
    setBaseline: () => ({ baselineDate: day() }),
    setRandomisation: () => ({ randomisedOn: day() }),
    endParticipation: () => ({ endedOn: day() }),
    changeVisitStatus: () => ({ actualDate: day() }),
    correctVisit: () => ({ actualDate: day() }),
  },
} satisfies Samples;
