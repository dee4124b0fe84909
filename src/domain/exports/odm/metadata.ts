import type { Item } from '../items.ts';
import type { ExportedForm, ExportedVersion, StudyDescription } from '../study-data.ts';
import { element, textElement } from './xml.ts';

export const METADATA_OID = 'MDV.1';
export const SIGNATURE_OID = 'SD.investigator';
/** Stands for the product, where no person made a change. */
export const SYSTEM_USER = 'system';

interface Versioned {
  form: ExportedForm;
  version: ExportedVersion;
}

/** Each version has definitions of its own, because answers stay with the version that they were given on. */
export const oidOf = (kind: 'F' | 'IG' | 'I' | 'CL', { form, version }: Versioned, name?: string): string =>
  `${kind}.${form.key}.v${version.label}${name ? `.${name}` : ''}`;

const translated = (name: string, text: string): string => element(name, {}, textElement('TranslatedText', text));
const unitOf = ({ question }: Item): string | undefined => ('unit' in question && question.unit) || undefined;
export const sectionsOf = ({ items }: ExportedVersion): (string | undefined)[] => [
  ...new Set(items.map(({ section }) => section)),
];
const yesOrNo = (isSo: unknown): string => (isSo ? 'Yes' : 'No');

/** ODM's own time types need seconds, which no answer has. */
const DATA_TYPES = {
  text: 'text',
  integer: 'integer',
  float: 'float',
  date: 'date',
  time: 'partialTime',
  datetime: 'partialDatetime',
};

function itemDefinition(of: Versioned, item: Item): string {
  const { min, max } = item.question as { min?: string | number; max?: string | number };
  const range = (comparator: string, bound: string | number | undefined): string =>
    bound === undefined
      ? ''
      : element('RangeCheck', { Comparator: comparator, SoftHard: 'Hard' }, textElement('CheckValue', String(bound)));
  const unit = unitOf(item);
  return element(
    'ItemDef',
    { OID: oidOf('I', of, item.name), Name: item.name, DataType: DATA_TYPES[item.type] },
    translated('Question', item.label),
    unit ? element('MeasurementUnitRef', { MeasurementUnitOID: `MU.${unit}` }) : '',
    range('GE', min),
    range('LE', max),
    item.codes ? element('CodeListRef', { CodeListOID: oidOf('CL', of, item.name) }) : '',
  );
}

const codeList = (of: Versioned, { name, type, codes }: Item): string =>
  codes
    ? element(
        'CodeList',
        { OID: oidOf('CL', of, name), Name: name, DataType: type },
        codes.map(({ code, label }) => element('CodeListItem', { CodedValue: code }, translated('Decode', label))),
      )
    : '';

const groupDefinition = (of: Versioned, section: string | undefined): string =>
  element(
    'ItemGroupDef',
    { OID: oidOf('IG', of, section), Name: section ?? of.form.name, Repeating: yesOrNo(section) },
    of.version.items
      .filter((item) => item.section === section)
      .map(({ name, question }) =>
        element('ItemRef', {
          ItemOID: oidOf('I', of, name),
          Mandatory: yesOrNo(question.isRequired && !question.visibleIf),
        }),
      ),
  );

const formDefinition = (of: Versioned): string =>
  element(
    'FormDef',
    { OID: oidOf('F', of), Name: `${of.form.name} ${of.version.label}`, Repeating: 'Yes' },
    sectionsOf(of.version).map((section) =>
      element('ItemGroupRef', { ItemGroupOID: oidOf('IG', of, section), Mandatory: 'No' }),
    ),
    element('Alias', { Context: 'integrityKey', Name: of.version.integrityKey }),
  );

export function studyElement({ studyId, name, fullName, protocol, visits, forms }: StudyDescription): string {
  const all = forms.flatMap((form) => form.versions.map((version) => ({ form, version })));
  const units = new Set(all.flatMap(({ version }) => version.items.flatMap((item) => unitOf(item) ?? [])));
  const formRefs = all.map((of) => element('FormRef', { FormOID: oidOf('F', of), Mandatory: 'No' }));
  return element(
    'Study',
    { OID: `S.${studyId}` },
    element(
      'GlobalVariables',
      {},
      textElement('StudyName', name),
      textElement('StudyDescription', fullName),
      textElement('ProtocolName', protocol),
    ),
    element(
      'BasicDefinitions',
      {},
      [...units].map((unit) =>
        element('MeasurementUnit', { OID: `MU.${unit}`, Name: unit }, translated('Symbol', unit)),
      ),
    ),
    element(
      'MetaDataVersion',
      { OID: METADATA_OID, Name: name },
      element(
        'Protocol',
        {},
        visits.map(({ key }) => element('StudyEventRef', { StudyEventOID: `SE.${key}`, Mandatory: 'No' })),
      ),
      visits.map((visit) =>
        element(
          'StudyEventDef',
          {
            OID: `SE.${visit.key}`,
            Name: visit.name || 'No visit',
            Repeating: visit.isRepeating ? 'Yes' : 'No',
            Type: visit.isRepeating ? 'Unscheduled' : visit.name ? 'Scheduled' : 'Common',
          },
          formRefs,
        ),
      ),
      all.map(formDefinition),
      all.flatMap((of) => sectionsOf(of.version).map((section) => groupDefinition(of, section))),
      all.flatMap((of) => of.version.items.map((item) => itemDefinition(of, item))),
      all.flatMap((of) => of.version.items.map((item) => codeList(of, item))),
    ),
  );
}

export interface OdmUser {
  userId: string;
  fullName: string;
}

export function adminElement({ studyId, sites }: StudyDescription, users: OdmUser[]): string {
  const StudyOID = `S.${studyId}`;
  return element(
    'AdminData',
    { StudyOID },
    [...users, { userId: SYSTEM_USER, fullName: 'Trialhead' }].map(({ userId, fullName }) =>
      element('User', { OID: `U.${userId}` }, textElement('FullName', fullName)),
    ),
    sites.map(({ siteId, name, since }) =>
      element(
        'Location',
        { OID: `L.${siteId}`, Name: name, LocationType: 'Site' },
        element('MetaDataVersionRef', { StudyOID, MetaDataVersionOID: METADATA_OID, EffectiveDate: since }),
      ),
    ),
    element(
      'SignatureDef',
      { OID: SIGNATURE_OID, Methodology: 'Electronic' },
      textElement('Meaning', 'Confirmed as complete and accurate'),
      textElement('LegalReason', 'The signer gave their credentials again to sign this content.'),
    ),
  );
}
