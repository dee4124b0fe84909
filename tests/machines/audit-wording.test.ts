import { expect, test } from 'vitest';
import en from '#i18n/en/audit.json';

const modules: any[] = Object.values(import.meta.glob('../../src/machines/lifecycles/*.ts', { eager: true }));
const lifecycles = modules.flatMap((module): any[] => Object.values(module)).filter((one) => one?.root?.states);

test('the audit history has a wording for every lifecycle, state and event', () => {
  expect(lifecycles.length).toBeGreaterThan(10);
  const codes = lifecycles.flatMap(({ id, states, events }) => [id, ...Object.keys(states), ...events]);
  expect([...new Set(codes)].filter((code) => /^\w+$/.test(code) && !(code in en.values)).join(' ')).toBe('');
});

const domain: Record<string, () => Promise<any>> = import.meta.glob('../../src/domain/*/*.ts');

test.each([
  ['access/abilities', 'LEVELS PAGE_KEYS'],
  ['agreements/contact-state', 'AGREEMENT_TYPES'],
  ['boards/failure-codes', 'FAILURE_CODES'],
  ['contacts/contact', 'CONTACT_METHODS CONTACT_OUTCOMES'],
  ['dashboards/layout', 'WIDGET_TYPES'],
  ['diaries/diary', 'STARTING_STEPS'],
  ['digital/invite', 'PARTICIPANT_LANGUAGES'],
  ['files/scan', 'SCAN_RESULTS'],
  ['messages/message', 'DELIVERY_STATUSES MESSAGE_KINDS WITHHOLDING_REASONS'],
  ['notifications/notification', 'DIGEST_FREQUENCIES'],
  ['organisation/branding', 'AGREEMENT_LINKS'],
  ['organisation/consent-statement', 'STATEMENT_TYPES'],
  ['organisation/content-languages', 'CONTENT_LANGUAGES'],
  ['organisation/feedback', 'FEEDBACK_KINDS'],
  ['signatures/signable', 'UNLOCK_CODES'],
  ['studies/status', 'CLOSURE_REASON_NAMES STUDY_STATUSES'],
  ['studies/study', 'ELIGIBLE_GENDERS PHASES STUDY_TYPES'],
  ['therapies/therapy', 'DOSE_FORMS FREQUENCIES ROUTES'],
  ['users/user', 'LMS_ROLES'],
  ['visits/request', 'PARTS_OF_DAY'],
  ['visits/visit', 'ASSIGNMENT_TYPES REPEAT_UNITS VISIT_TYPES'],
])('the audit history has a wording for the stored codes of %s', async (file, lists) => {
  const module = await domain[`../../src/domain/${file}.ts`]!();
  expect(
    lists
      .split(' ')
      .flatMap((list) => module[list])
      .filter((code) => !(code in en.values)),
  ).toEqual([]);
});
