import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { RegistryRecord } from '#domain/registry/record.ts';
import { prefill, studyFromRegistry } from '#domain/studies/from-registry.ts';
import { missingFieldsOf, studyFaults } from '#domain/studies/rules.ts';
import { newStudySchema } from '#domain/studies/study-input.ts';
import { BLANK_STUDY } from '#domain/studies/study.ts';

const RECORD: RegistryRecord = {
  trialID: 'NCT99000007',
  title: 'Drops for colic',
  trialAbbreviatedName: 'CALM',
  officialTitle: null,
  alternativeTrialId: null,
  orgFullName: 'A university',
  briefSummary: 'A summary.',
  detailedDescription: null,
  currentStatus: 'Withdrawn',
  statusCode: 'WITHDRAWN',
  lastUpdate: '2026-02-01',
  startDate: '2025-11',
  studyType: 'Expanded Access',
  phases: ['PHASE2', 'PHASE1'],
  eligibilityCriteria: null,
  inclusionCriteria: ['Born at term'],
  exclusionCriteria: [],
  eligibleGender: 'FEMALE',
  isHealthyVolunteer: null,
  minimumAge: 0.5,
  maximumAge: 0.5,
  participantsCount: 0,
  duration: '18 months',
  interventions: ['Drops', 'Drops'],
  locations: [],
  contact: null,
  leadSponsor: 'A sponsor',
  principalInvestigator: null,
  medicalCondition: ['Colic'],
  keywordList: ['crying'],
};
const found = studyFromRegistry(RECORD, '2026-03-01');

test('a registry record becomes a draft that can be saved, with what it lacks left blank', () => {
  expect(newStudySchema.parse(found)).toEqual(found);
  expect(studyFaults(found)).toEqual([]);
  expect(found).toMatchObject({
    trialName: 'CALM',
    trialFullName: 'Drops for colic',
    studyType: 'EXPANDED_ACCESS',
    phase: 'PHASE1_PHASE2',
    startDate: '2025-11',
    intervention: ['Drops'],
  });
  expect(missingFieldsOf(found)).toEqual([
    'principleInvestigator',
    'description',
    'scheduleAssessments',
    'noOfVisits',
    'contactPhone',
    'contactEmail',
  ]);
});

test('what was typed stays, and is named where the registry differs', () => {
  const typed = { ...BLANK_STUDY, trialName: 'Mine', noOfVisits: 3, inclusionCriteria: ['Lives nearby'] };
  const { values, kept } = prefill(typed, found);
  expect(values).toEqual({
    ...found,
    trialName: 'Mine',
    noOfVisits: 3,
    inclusionCriteria: ['Lives nearby', 'Born at term'],
  });
  expect(kept).toEqual(['trialName']);
});

test('a second record takes the place of the first, whatever was typed', () => {
  const second = studyFromRegistry(
    { ...RECORD, trialID: 'NCT99000008', keywordList: ['sleep'], leadSponsor: null },
    '2026-03-02',
  );
  const typing = fc.record(
    { duration: fc.string({ minLength: 1 }), searchTags: fc.array(fc.string()), minimumAge: fc.nat(90) },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(typing, (changes) => {
      const typed = { ...BLANK_STUDY, ...changes };
      expect(prefill(prefill(typed, found).values, second, found).values).toEqual(prefill(typed, second).values);
    }),
    { seed: 1 },
  );
});
