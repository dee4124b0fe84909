import { fileForm, succeeded } from '../../support/http.ts';
import { PNG } from '../../support/sample-files.ts';
import type { Samples } from '../../support/endpoint-samples.ts';

const image = () => fileForm(PNG, 'map.png');
const inBoth = <Value>(byName: Record<string, Value>) =>
  Object.fromEntries(
    Object.entries(byName).flatMap(([name, value]) => [name, `${name}OfStudy`].map((key) => [key, value])),
  );
const placeOf = (path = '', studyId: string) => (path.includes(':studyId') ? `~/study/${studyId}` : '~');
const figures = { enrollmentGoal: 5, participantsInScreening: 1, enrolledCandidates: 1 };

export default {
  records: {
    widgetId: async ({ admin, studyId }, { endpointPath }) =>
      (await succeeded(admin.post(`${placeOf(endpointPath, studyId)}/dashboard/widget/image`, image()))).widgetId,
    announcementId: async ({ admin, studyId }, { endpointPath }) => {
      const news = { title: 'News', content: 'Text', published: true };
      return (await succeeded(admin.post(`${placeOf(endpointPath, studyId)}/announcements`, news))).id;
    },
  },
  values: inBoth({
    enterMetrics: () => ({ ...figures, screenedParticipants: 2, randomizedParticipants: 1 }),
    enterLeaderboard: () => ({ rows: [{ principalInvestigator: 'Dr Roy', country: 'Canada', numberRandomized: 1 }] }),
    saveDashboard: () => ({ elements: [] }),
    saveDocumentConfig: () => ({ lastUpdatedDays: 30 }),
    addAnnouncement: () => ({ title: 'News', content: 'Text' }),
  }),
  uploads: inBoth({ uploadWidgetImage: image }),
} satisfies Samples;
