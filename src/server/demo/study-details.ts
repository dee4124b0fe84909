import type { StudyChanges } from '#domain/studies/study-input.ts';

const coded = (displayName: string, code: string): StudyChanges['medicalCondition'] => [
  { displayName, code, codeSystem: 'icd10' },
];

const COMMON: StudyChanges = {
  studyType: 'INTERVENTIONAL',
  isListed: true,
  managingOrganisation: 'Harbourview Research Network',
  principleInvestigator: 'Dr. Imani Investigator',
  contactName: 'Camille Coordinator',
  contactPhone: '(902) 555-0110',
  contactEmail: 'studies@demo.test',
  minimumAge: 18,
};

/** By trial id. The studies, drugs and sponsors are invented, and the NCT ids lie far beyond those that the registry has given. */
export const STUDY_DETAILS: Record<string, StudyChanges> = {
  'DEMO-001': {
    ...COMMON,
    alternativeTrialId: 'NCT99000001',
    leadSponser: 'Fundy Therapeutics',
    duration: '52 weeks',
    startDate: '2026-03-02',
    introduction:
      'Many people with type 2 diabetes find that metformin alone is no longer enough. This study asks whether one injection a week can keep blood sugar steady.',
    description:
      'This is a randomized, double-blind, placebo-controlled, multicentre trial to evaluate the efficacy and safety of subcutaneous FT-204 in adults with inadequate glycemic control on metformin. The primary endpoint is the change from baseline in HbA1c at week 52.\n\nParticipants will be randomized in a 2:1 ratio to FT-204 or placebo. Adverse events and concomitant medications will be assessed at every visit.',
    intervention: ['FT-204', 'Placebo'],
    treatmentAdministration: 'An injection under the skin, once a week',
    noOfVisits: 9,
    scheduleAssessments:
      'Screening: consent, medical history, blood tests and an ECG.\nWeeks 0, 4, 8, 12, 26, 39 and 52: weight, blood pressure and blood tests.\nWeek 56: a final safety visit.',
    medicalCondition: coded('Type 2 diabetes', 'E11'),
    maximumAge: 80,
    inclusionCriteria: [
      'Type 2 diabetes for at least 6 months',
      'HbA1c from 7.0% to 10.5%',
      'A stable dose of metformin for 90 days',
    ],
    exclusionCriteria: [
      'Type 1 diabetes',
      'Insulin in the past 3 months',
      'A history of pancreatitis',
      'Pregnant or breastfeeding',
    ],
    studyTags: ['Industry', 'Priority'],
    searchTags: ['blood sugar', 'metformin'],
  },
  'DEMO-002': {
    ...COMMON,
    alternativeTrialId: 'NCT99000002',
    leadSponser: 'Laurentide Respiratory',
    duration: '24 weeks',
    startDate: '2026-05-11',
    introduction:
      'Do you still have asthma attacks although you use your inhaler every day? This study tests a second inhaler that is added to your usual one.',
    description:
      'This randomized, dose-ranging trial will evaluate the efficacy and tolerability of inhaled LR-88 as an adjunct to inhaled corticosteroids. The primary endpoint is the change from baseline in FEV1 at week 24. Exacerbations and rescue medication use are secondary endpoints.',
    intervention: ['LR-88', 'Placebo'],
    treatmentAdministration: 'Two puffs, twice a day',
    noOfVisits: 6,
    scheduleAssessments:
      'Screening: consent and breathing tests.\nWeeks 0, 4, 12 and 24: breathing tests and a questionnaire.\nWeek 26: a telephone call.',
    medicalCondition: coded('Asthma', 'J45'),
    maximumAge: 75,
    inclusionCriteria: [
      'Asthma for at least a year',
      'A daily inhaled corticosteroid for 3 months',
      'At least one attack in the past year',
    ],
    exclusionCriteria: ['COPD or another chronic lung disease', 'Smoking or vaping in the past year'],
    studyTags: ['Industry'],
    searchTags: ['breathing', 'puffer'],
  },
  'DEMO-003': {
    ...COMMON,
    leadSponser: 'Harbourview Research Network',
    duration: '12 months',
    startDate: '2026-01-19',
    introduction:
      'We lend you a blood pressure monitor that sends its readings to a nurse. We want to know whether this works better than checks at the clinic.',
    description:
      'This pragmatic, open-label, randomized trial compares home telemonitoring and nurse-led titration of antihypertensive medication with usual care. The primary endpoint is systolic blood pressure at 12 months.',
    intervention: ['Home monitoring', 'Usual care'],
    noOfVisits: 3,
    scheduleAssessments:
      'At the start, and at 6 and 12 months: blood pressure, blood tests and a questionnaire.\nEvery week: two readings at home.',
    medicalCondition: coded('High blood pressure', 'I10'),
    minimumAge: 60,
    inclusionCriteria: [
      'Systolic pressure of 140 mmHg or more at two visits',
      'Able to use a home monitor, alone or with help',
    ],
    exclusionCriteria: ['Atrial fibrillation', 'On dialysis'],
    studyTags: ['Investigator-led'],
    searchTags: ['hypertension', 'seniors'],
  },
  'DEMO-101': {
    ...COMMON,
    leadSponser: 'Salish Neuroscience',
    managingOrganisation: 'Cedar Coast Trials',
    principleInvestigator: 'Dr. Oakley Admin',
    contactName: null,
    contactPhone: '(604) 555-0130',
    contactEmail: 'studies@other.test',
    duration: '16 weeks',
    introduction: 'This study asks whether one injection a month can prevent migraine.',
    description:
      'This randomized, double-blind trial compares SN-31 with placebo. The primary endpoint is the change from baseline in monthly migraine days.',
    intervention: ['SN-31', 'Placebo'],
    noOfVisits: 5,
    scheduleAssessments: 'A visit every four weeks, and a daily headache diary.',
    medicalCondition: coded('Migraine', 'G43'),
    maximumAge: 65,
    inclusionCriteria: ['4 to 14 migraine days a month'],
    exclusionCriteria: ['Cluster headache'],
  },
};

export const DRAFT_STUDY: StudyChanges = {
  ...COMMON,
  trialId: 'DEMO-004',
  trialName: 'TIDEWATER',
  trialFullName: 'A tablet after chemotherapy for advanced breast cancer',
  phase: 'PHASE1_PHASE2',
  leadSponser: 'Fundy Therapeutics',
  noOfParticipants: 36,
  description:
    'This open-label, dose-escalation trial will determine the maximum tolerated dose and the pharmacokinetics of oral FT-517 in patients with metastatic breast cancer that has progressed after chemotherapy.',
  intervention: ['FT-517'],
  treatmentAdministration: 'One tablet a day',
  treatmentCycleLength: '28 days',
  noOfVisitsFirstCycle: 4,
  medicalCondition: coded('Breast cancer', 'C50'),
  eligibleGender: 'FEMALE',
  maximumEcogScore: 1,
  inclusionCriteria: ['Measurable disease', 'One or two earlier lines of chemotherapy'],
  exclusionCriteria: ['Untreated brain metastases'],
  studyTags: ['Industry', 'Oncology'],
};

export const ARCHIVED_STUDY: StudyChanges = {
  ...COMMON,
  trialId: 'DEMO-005',
  trialName: 'NORTHERN-LIGHT',
  trialFullName: 'Sleep and daylight in healthy adults through one winter',
  studyType: 'OBSERVATIONAL',
  phase: 'NA',
  leadSponser: 'Harbourview Research Network',
  duration: '4 months',
  noOfParticipants: 30,
  introduction: 'Volunteers wear a watch that records their sleep and the light around them.',
  description:
    'This prospective cohort study relates daylight exposure to sleep duration. It was cancelled before anyone enrolled, when its funding ended.',
  noOfVisits: 2,
  scheduleAssessments: 'One visit in November and one in March.',
  medicalCondition: [{ displayName: 'Sleep', code: null, codeSystem: 'userDefined' }],
  isHealthyVolunteer: true,
  studyTags: ['Investigator-led'],
};
