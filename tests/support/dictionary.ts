import { writeCsv } from '#domain/platform/csv.ts';

const HEADERS = {
  name: 'Variable / Field Name',
  form: 'Form Name',
  section: 'Section Header',
  type: 'Field Type',
  label: 'Field Label',
  choices: 'Choices, Calculations, OR Slider Labels',
  note: 'Field Note',
  validation: 'Text Validation Type OR Show Slider Number',
  min: 'Text Validation Min',
  max: 'Text Validation Max',
  identifier: 'Identifier?',
  branching: 'Branching Logic (Show field only if...)',
  required: 'Required Field?',
  matrix: 'Matrix Group Name',
  annotation: 'Field Annotation',
};
export type DictionaryField = Partial<Record<keyof typeof HEADERS, string>>;

/** A REDCap data dictionary. */
export const dictionary = (...fields: DictionaryField[]) =>
  writeCsv([
    Object.values(HEADERS),
    ...fields.map((field) =>
      Object.keys(HEADERS).map((key) => ({ form: 'intake', type: 'text', label: field.name, ...field })[key] ?? ''),
    ),
  ]);

/** Two instruments, and one rule that cannot be translated. */
export const INTAKE = dictionary(
  { name: 'smoker', type: 'yesno', label: 'Do you smoke?' },
  { name: 'packs', label: 'Packs a day', validation: 'integer', branching: "[smoker] = '1'" },
  { name: 'quit', form: 'follow_up', label: 'Quit date', branching: "[event-name] = 'week_4_arm_1'" },
);
