import type { Condition, FieldName } from '../participants/participant.ts';
import { faultIn, isNullMark, isNullWord, readIdentifier, readNumber, readYesOrNo, vocabulary } from './cell-values.ts';
import type { Read } from './decode-text.ts';

/** One cell can fill more than its own field: "61 kg" gives a unit too. */
export type CellReader = (cell: string) => Read<Partial<Record<FieldName, unknown>>>;

export const DATE_FIELDS: readonly FieldName[] = ['dob', 'deceasedOn', 'treatmentInit'];

const sexNamed = vocabulary({
  female: 'f, woman, femme, féminin, fille',
  male: 'm, man, h, homme, masculin, garçon',
  other: 'o, x, autre',
  unknown: 'u, unk, inconnu, inconnue, prefer not to say, not specified, non précisé',
});
const ownWordsNamed = vocabulary({ nonbinary: 'nb, non binaire, two-spirit, bispirituel, genderqueer, genderfluid' });
const contactNamed = vocabulary({ PHONE: 'telephone, tel, call, appel', SMS: 'text, texto', EMAIL: 'courriel' });
const UNITS = {
  height: vocabulary({ CM: 'centimetres, centimeters', INCH: 'in, inches, po, pouces' }),
  weight: vocabulary({ KG: 'kgs, kilos, kilograms, kilogrammes', LBS: 'lb, pounds, livres' }),
};

const splitList = (cell: string): string[] =>
  cell
    .split(/[;\r\n]/)
    .map((item) => item.trim())
    .filter(Boolean);

function conditionOf(item: string): Condition {
  const [, displayName = item, code = null] = /^(.*\S) ?\[([^[\]]+)\]$/.exec(item.slice(0, 300)) ?? [];
  return {
    displayName,
    code,
    codeSystem: /^[A-Z]\d[A-Z\d](\.?[A-Z\d]{1,4})?$/.test(code ?? '') ? 'icd10' : 'userDefined',
  };
}

function readPostalCode(cell: string): Read<string> {
  return /^(\d{1,4}|\d{7,8}|\d{3,4}-\d{4})$/.test(cell) ? faultIn(cell, 'ImportZipLostZero') : readIdentifier(cell);
}

/** A line break among separators is the trace of two stray quotes that joined several rows into one. */
const readName = (cell: string): Read<string> =>
  /[\r\n]/.test(cell) && /[,;\t|]/.test(cell) ? faultIn(cell, 'ImportQuoteUnclosed') : { value: cell };

const readGender: CellReader = (cell) => {
  if (ownWordsNamed(cell)) return { value: { gender: 'other', otherGender: cell } };
  const gender = sexNamed(cell);
  return gender ? { value: { gender } } : unlessNull(() => ({ value: { gender: cell } }))(cell);
};

function unlessNull(read: CellReader): CellReader {
  return (cell) => (isNullWord(cell) ? { value: {} } : read(cell));
}

/** The unit may follow the number, or stand in the header: "Weight (kg)". */
function measureReader(field: 'height' | 'weight', header: string): CellReader {
  const unitOfHeader = UNITS[field](/([a-z]+)\W*$/i.exec(header.slice(-30))?.[1] ?? '');
  return (cell) => {
    const suffix = /[a-z]+\.?$/i.exec(cell.slice(-20))?.[0] ?? '';
    const ownUnit = UNITS[field](suffix);
    const number = readNumber(ownUnit ? cell.slice(0, -suffix.length).trim() : cell);
    if (number.fault) return faultIn(cell, number.fault.code);
    const unit = ownUnit ?? unitOfHeader;
    return { value: { [field]: number.value, ...(unit && { [`${field}Unit`]: unit }) } };
  };
}

function readerOf(field: FieldName, header: string, readDate: (cell: string) => Read<string>): CellReader {
  const fill =
    (read: (cell: string) => Read<unknown>): CellReader =>
    (cell) => {
      const { value, fault } = read(cell);
      return fault ? { fault } : { value: { [field]: value } };
    };
  const as = (read: (cell: string) => unknown): CellReader => fill((cell) => ({ value: read(cell) ?? cell }));
  if (DATE_FIELDS.includes(field)) return unlessNull(fill(readDate));
  switch (field) {
    case 'firstName':
    case 'lastName':
      return fill(readName);
    case 'gender':
      return readGender;
    case 'clinicalSex':
      return as((cell) => sexNamed(cell) ?? (isNullWord(cell) ? '' : cell));
    case 'preferredContactType':
      return unlessNull(as(contactNamed));
    case 'heightUnit':
      return unlessNull(as(UNITS.height));
    case 'weightUnit':
      return unlessNull(as(UNITS.weight));
    case 'height':
    case 'weight':
      return unlessNull(measureReader(field, header));
    case 'bsa':
    case 'ecogScore':
    case 'diagnosis_year':
      return unlessNull(fill(readNumber));
    case 'deceased':
    case 'restrictedProfile':
      return unlessNull(fill(readYesOrNo));
    case 'primaryMobile':
    case 'physicianMobile':
      // Unlike an identifier, a phone number loses nothing by having been a number: its length is checked.
      return unlessNull(fill((cell) => readIdentifier(cell.replace(/^(\d{10,11})[.,]0+$/, '$1'))));
    case 'healthCardNumber':
    case 'participantClientId':
      return unlessNull(fill(readIdentifier));
    case 'postalCode':
      return unlessNull(fill(readPostalCode));
    case 'email':
    case 'country':
    case 'province':
    case 'healthCardProvince':
      return unlessNull(as((cell) => cell));
    case 'tags':
      return as(splitList);
    case 'conditions':
      return unlessNull(as((cell) => splitList(cell).map(conditionOf)));
    default:
      return as((cell) => (cell === 'NA' ? '' : cell));
  }
}

/** Turns a column's cells into what the participant form would send. A word that it does not know is left for the form's rules to refuse. */
export function cellReader(field: FieldName, header: string, readDate: (cell: string) => Read<string>): CellReader {
  const read = readerOf(field, header, readDate);
  return (cell) => (isNullMark(cell) ? { value: {} } : read(cell));
}
