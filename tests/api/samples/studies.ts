import type { Samples } from '../../support/endpoint-samples.ts';

const sites = ({ siteId }: any) => ({ siteIds: [siteId] });
const staff = ({ siteId, userId }: any) => ({ siteIds: [siteId], userIds: [userId], roleId: null });

export default {
  values: {
    updateStudy: () => ({ introduction: 'Changed' }),
    updateEligibility: () => ({ minimumAge: 18 }),
    changeStudyStatus: () => ({ event: 'hold' }),
    addStudySites: sites,
    removeStudySites: sites,
    updateStudySiteContact: () => ({ contactName: 'Changed' }),
    setStudyStaff: staff,
    removeStudyStaff: staff,
  },
  publicCalls: ['browseStudies', 'getPublicStudy'],
} satisfies Samples;
