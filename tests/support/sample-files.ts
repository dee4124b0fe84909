export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
);

/** An invented study, in the shape of ClinicalTrials.gov's API. */
export const REGISTRY_RECORD = {
  protocolSection: {
    identificationModule: {
      nctId: 'NCT00000001',
      briefTitle: 'A spacer for young children with asthma',
      acronym: 'PUFF',
      organization: { fullName: 'Harbour Research' },
    },
    statusModule: {
      overallStatus: 'NOT_YET_RECRUITING',
      startDateStruct: { date: '2027-03' },
      completionDateStruct: { date: '2028-09-30' },
      lastUpdatePostDateStruct: { date: '2026-11-02' },
    },
    sponsorCollaboratorsModule: { leadSponsor: { name: 'Harbour Research' } },
    descriptionModule: {
      briefSummary: 'Does a spacer help children \\< 12?',
      detailedDescription:
        'The purpose of this study is to evaluate the efficacy of a spacer in pediatric subjects; approximately 80 subjects will participate. Adverse events will be assessed prior to each visit.',
    },
    conditionsModule: { conditions: ['Asthma'], keywords: ['inhaler'] },
    designModule: { studyType: 'INTERVENTIONAL', phases: ['PHASE2'], enrollmentInfo: { count: 80 } },
    armsInterventionsModule: { interventions: [{ name: 'Spacer' }] },
    eligibilityModule: {
      eligibilityCriteria:
        'Inclusion Criteria:\n\n* Asthma\n* Weight \\> 7 kg\n\nExclusion Criteria:\n\n* Cystic fibrosis',
      sex: 'ALL',
      healthyVolunteers: false,
      minimumAge: '6 Months',
      maximumAge: '11 Years',
    },
    contactsLocationsModule: {
      centralContacts: [{ name: 'Study desk', phone: '902-555-0100', email: 'puff@example.org' }],
      overallOfficials: [{ name: 'Ada Whitcombe', role: 'PRINCIPAL_INVESTIGATOR' }],
      locations: [{ facility: 'Harbour Clinic', city: 'Halifax', state: 'Nova Scotia', country: 'Canada' }],
    },
  },
};
