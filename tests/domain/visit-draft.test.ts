import { expect, test } from 'vitest';
import { blankDraft, copiedDrafts, draftFaults, plannedOf } from '#domain/visits/visit-draft.ts';

const newId = () => crypto.randomUUID();
const draft = (name: string, more: object = {}) => ({ ...blankDraft(newId(), false), name, dayFrom: 0, ...more });

test('copies count from each other or from a namesake, and leave one baseline', () => {
  const [start, surgery] = [draft('Start', { isBaseline: true }), draft('Surgery', { dayFrom: 14 })];
  const call = draft('Call', { dependsOnId: surgery.visitId, dayFrom: 2 });
  const source = [start, surgery, call, draft('Letter', { dependsOnId: call.visitId })].map(plannedOf);
  const present = [draft('Day 0', { isBaseline: true }), draft('surgery', { dayFrom: 7 })];
  const copies = copiedDrafts(source, present, newId);
  expect(copies).toMatchObject([
    { name: 'Start', isBaseline: false },
    { name: 'Call', dependsOnId: present[1]!.visitId },
    { name: 'Letter', dependsOnId: copies[1]!.visitId },
  ]);
  expect(draftFaults(present.map(plannedOf), copies).flat()).toEqual([]);
});

test.each([
  [{ dayFrom: '' }, 'dayFrom Required'],
  [{ dayFrom: '-' }, 'dayFrom Required'],
  [{ dayFrom: 5, dayTo: 4 }, 'dayTo VisitEndsBeforeStart'],
  [{ windowBefore: -3 }, 'windowBefore NumberTooSmall'],
  [{ name: ' ' }, 'name Required'],
])('%o is refused beside its field', (typed, fault) => {
  expect(draftFaults([], [draft('Week 1', typed)])[0]!.map(({ field, code }) => `${field} ${code}`)).toEqual([fault]);
});
