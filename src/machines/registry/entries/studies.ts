import { siteRecruitmentLifecycle } from '../../lifecycles/site-recruitment.ts';
import { studyLifecycle } from '../../lifecycles/study.ts';
import { register } from '../entry.ts';

export const study = register(studyLifecycle, {
  kind: 'lifecycle',
  starts: {
    'a complete study with an open site': undefined,
    'a complete study whose sites have closed': { openSites: 0 },
    'an incomplete study': { isComplete: false },
    'a study without a site': { sites: 0, openSites: 0 },
  },
});

export const siteRecruitment = register(siteRecruitmentLifecycle, {
  kind: 'lifecycle',
  starts: {
    'a recruiting study': undefined,
    'a draft study': { studyState: 'draft' },
    'a cancelled study': { studyState: 'cancelled' },
  },
});
