import type { Samples } from '../contract.test.ts';

const sites = ({ siteId }: any) => ({ siteIds: [siteId] });

export default {
  values: {
    updateStudy: () => ({ introduction: 'Changed' }),
    updateEligibility: () => ({ minimumAge: 18 }),
    changeStudyStatus: () => ({ event: 'hold' }),
    addStudySites: sites,
    removeStudySites: sites,
    updateStudySiteContact: () => ({ contactName: 'Changed' }),
  },
} satisfies Samples;
