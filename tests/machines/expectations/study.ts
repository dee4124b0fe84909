import type { Stories } from '../expectations.test.ts';

const OPEN = 'a complete study with an open site';
const CLOSED = 'a complete study whose sites have closed';
const [PUBLISH, ANNOUNCE, HOLD] = ['publish → recruiting', 'announce → notYetRecruiting', 'hold → onHold'];
const CLOSE = 'close → closedForRecruitment';
const FOLLOW_UP = 'followUp → activeNotRecruiting';

const stories: Stories = {
  'an incomplete study stays a draft': ['an incomplete study', 'publish → draft', 'announce → draft'],
  'a study without a site stays a draft': ['a study without a site', 'publish → draft', 'announce → draft'],
  'a draft can be archived': [OPEN, 'archive → archived'],
  'an announced study starts recruiting, and cannot close while a site is open': [
    OPEN,
    ANNOUNCE,
    'close → notYetRecruiting',
    'recruit → recruiting',
    'close → recruiting',
  ],
  'a study on hold resumes': [OPEN, PUBLISH, HOLD, 'close → onHold', 'recruit → recruiting'],
  'an announced study with no open site can only close': [CLOSED, ANNOUNCE, 'recruit → notYetRecruiting', CLOSE],
  'a study on hold with no open site can only close': [CLOSED, PUBLISH, HOLD, 'recruit → onHold', CLOSE],
  'a closed study follows its participants, then completes': [
    CLOSED,
    PUBLISH,
    CLOSE,
    FOLLOW_UP,
    'complete → completed',
    'archive → archived',
  ],
  'a reopened site resumes a closed study': [
    CLOSED,
    PUBLISH,
    CLOSE,
    'siteReopens → recruiting',
    CLOSE,
    FOLLOW_UP,
    'siteReopens → recruiting',
  ],
  'a cancelled study with no open site is reset to closed': [
    CLOSED,
    PUBLISH,
    'cancel → cancelled',
    'reset → closedForRecruitment',
  ],
  'completing by mistake is reset': [CLOSED, PUBLISH, CLOSE, 'complete → completed', 'reset → closedForRecruitment'],
  'cancelling by mistake is reset, and recruiting waits for a decision': [
    OPEN,
    PUBLISH,
    'cancel → cancelled',
    'reset → onHold',
  ],
};

const WAYS = {
  notYetRecruiting: [ANNOUNCE],
  recruiting: [PUBLISH],
  onHold: [PUBLISH, HOLD],
  closedForRecruitment: [PUBLISH, CLOSE],
  activeNotRecruiting: [PUBLISH, CLOSE, FOLLOW_UP],
};
for (const [state, way] of Object.entries(WAYS)) {
  stories[`a study in ${state} is archived`] = [CLOSED, ...way, 'archive → archived'];
  stories[`a study in ${state} is cancelled`] = [CLOSED, ...way, 'cancel → cancelled', 'archive → archived'];
}

export default stories;
