import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ageInYears } from '#domain/registry/ages.ts';
import { splitCriteria } from '#domain/registry/criteria.ts';
import { normaliseNctId } from '#domain/registry/nct-id.ts';
import { readRegistryRecord } from '#domain/registry/read-record.ts';
import { REGISTRY_RECORD } from '../support/sample-files.ts';

const read = (json: unknown) => readRegistryRecord(Buffer.from(JSON.stringify(json)));

test.each([
  ['NCT01234567', 'NCT01234567'],
  [' nct 1234 ', 'NCT00001234'],
  ['https://clinicaltrials.gov/study/NCT01234567?tab=table', 'NCT01234567'],
  ['NCT123456789', null],
  ['NCT00000000', null],
  ['01234567', null],
  ['NCT1/../x y', null],
])('the id %j is %j', (typed, id) => expect(normaliseNctId(typed)).toBe(id));

test.each([
  ['18 Years', 18],
  ['1 Year', 1],
  ['6 Months', 0.5],
  ['26 Weeks', 0.4983],
  ['28 Days', 0.07666],
  ['12 Hours', 0.001369],
  ['30 Minutes', 0.00005704],
  ['0 Days', 0],
  ['N/A', null],
  ['3 Constructors', null],
])('the age %j is %j years', (age, years) => expect(ageInYears(age)).toBe(years));

describe('criteria', () => {
  test.each([
    [
      'plain headings',
      'Inclusion Criteria:\n\n* Age \\> 18\n\nExclusion Criteria:\n\n1. Gout\n2\\. Flu',
      ['Age > 18'],
      ['Gout', 'Flu'],
    ],
    ['no headings', 'Adults only.\n\n* Can swim', ['Adults only.', 'Can swim'], []],
    ['odd headings', '* INCLUSION CRITERIA\n\nAdults\n\nII.2 Key exclusion criteria: Gout', ['Adults'], ['Gout']],
    ['non-inclusion', 'Inclusion:\r\n- Adults\r\nNon-inclusion criteria:\r\n- Gout', ['Adults'], ['Gout']],
    ['a heading run on', '* Agrees to keep a diary Exclusion Criteria:\n* Gout', ['Agrees to keep a diary'], ['Gout']],
    [
      'a mention of the criteria',
      'Exclusion Criteria:\n* Fails the inclusion criteria\n* Other inclusion criteria may apply.\n* Gout',
      [],
      ['Fails the inclusion criteria', 'Other inclusion criteria may apply.', 'Gout'],
    ],
    [
      'two kinds of people',
      'Inclusion Criteria:\n* Ill\nExclusion Criteria:\n* Gout\nDonor Inclusion Criteria:\n* Well\nDonor Exclusion Criteria:\n* Flu',
      ['Ill', 'Donor: Well'],
      ['Gout', 'Donor: Flu'],
    ],
    [
      'a sub-list',
      '* Organ function:\n\n  * Liver normal\n  * Kidney normal\n* Adults',
      ['Organ function: Liver normal; Kidney normal', 'Adults'],
      [],
    ],
    ['labels', 'ABOUT YOU:\n\nAge:\n\n* 18 and over', ['ABOUT YOU:', 'Age: 18 and over'], []],
    [
      'a sentence for a heading',
      '* Adults\n\nPatients will be excluded if any of these apply:\n* Gout',
      ['Adults'],
      ['Patients will be excluded if any of these apply:', 'Gout'],
    ],
    [
      'an exception among exclusions',
      'Exclusion Criteria:\n* Patients with gout are eligible if:\n  * it is mild\n* Flu',
      [],
      ['Patients with gout are eligible if: it is mild', 'Flu'],
    ],
    ['a decimal at the start', '1.5 times the limit', ['1.5 times the limit'], []],
  ])('with %s', (_, text, inclusion, exclusion) => expect(splitCriteria(text)).toEqual({ inclusion, exclusion }));

  test('keep every criterion once, on its side and in order, however they are listed', () => {
    const lines = fc.array(
      fc.tuple(fc.constantFrom('', '* ', '  * ', '    - ', '3. '), fc.constantFrom('', ':', '.')),
      { maxLength: 40 },
    );
    const write = (shapes: [string, string][], word: string) =>
      shapes.map(([mark, end], index) => `${mark}${word}${index}${end}`).join('\n');
    const named = (list: string[]) => [...new Set(list.join(' ').match(/(keep|drop)\d+/g))];
    fc.assert(
      fc.property(lines, lines, (wanted, unwanted) => {
        const split = splitCriteria(
          `Inclusion Criteria:\n${write(wanted, 'keep')}\nExclusion Criteria:\n${write(unwanted, 'drop')}`,
        );
        expect([named(split.inclusion), named(split.exclusion)]).toEqual([
          wanted.map((_, at) => `keep${at}`),
          unwanted.map((_, at) => `drop${at}`),
        ]);
      }),
      { seed: 4 },
    );
  });
});

describe('a record', () => {
  test('gives the fields of a study', () => {
    expect(read(REGISTRY_RECORD).value).toMatchObject({
      trialID: 'NCT00000001',
      title: 'A spacer for young children with asthma',
      trialAbbreviatedName: 'PUFF',
      briefSummary: 'Does a spacer help children < 12?',
      currentStatus: 'Not yet recruiting',
      studyType: 'Interventional',
      startDate: '2027-03',
      duration: '18 months',
      minimumAge: 0.5,
      maximumAge: 11,
      inclusionCriteria: ['Asthma', 'Weight > 7 kg'],
      exclusionCriteria: ['Cystic fibrosis'],
      principalInvestigator: 'Ada Whitcombe',
    });
  });

  test('of expanded access, or a withheld one, is read as far as it goes', () => {
    const bare = (modules: object) =>
      read({ protocolSection: { identificationModule: { nctId: 'NCT00000009' }, ...modules } }).value;
    expect(
      bare({ designModule: { studyType: 'EXPANDED_ACCESS' }, statusModule: { overallStatus: 'NO_LONGER_AVAILABLE' } }),
    ).toMatchObject({
      studyType: 'Expanded Access',
      currentStatus: 'No longer available',
      minimumAge: null,
      eligibleGender: null,
      duration: null,
      inclusionCriteria: [],
    });
    expect(bare({ statusModule: { overallStatus: 'WITHHELD' } })?.currentStatus).toBe('Withheld');
    expect(bare({ statusModule: { overallStatus: 'NEW_KIND' } })?.currentStatus).toBe('NEW_KIND');
    expect(bare({ eligibilityModule: 7, conditionsModule: { conditions: ['Gout', 3] } })).toMatchObject({
      currentStatus: 'Unknown status',
      medicalCondition: ['Gout'],
    });
  });

  test('reads the same in a list, under `studies`, with a byte-order mark or in UTF-16', () => {
    const text = `\uFEFF${JSON.stringify(REGISTRY_RECORD)}`;
    const forms = [
      read([REGISTRY_RECORD]),
      read({ studies: [REGISTRY_RECORD] }),
      readRegistryRecord(Buffer.from(text)),
      readRegistryRecord(Buffer.from(text, 'utf16le')),
    ];
    expect(forms).toEqual(forms.map(() => read(REGISTRY_RECORD)));
  });

  test('keeps an enrolment count that was saved as text', () => {
    const protocolSection = { ...REGISTRY_RECORD.protocolSection, designModule: { enrollmentInfo: { count: '60' } } };
    expect(read({ protocolSection }).value?.participantsCount).toBe(60);
  });

  test('is refused with the cause when the file is something else', () => {
    const faults = [
      readRegistryRecord(Buffer.from('NCT,Title')),
      read([REGISTRY_RECORD, REGISTRY_RECORD]),
      read(null),
      read({ a: 1 }),
    ];
    expect(faults.map(({ fault }) => fault?.code)).toEqual([
      'RegistryFileNotJson',
      'RegistryFileHasSeveral',
      'RegistryFileNotRecord',
      'RegistryFileNotRecord',
    ]);
  });
});
