import { decodeBytes, type Read } from '../imports/decode-text.ts';
import { readDictionary } from './redcap/read-dictionary.ts';
import { Unreadable, type ImportedForms } from './report.ts';
import { readSurveyJs } from './surveyjs/read-survey.ts';

/** A file is known by its content, not its name. Every form given back passes `checkDefinition`. */
export function readForms(bytes: Uint8Array, fileName: string): Read<ImportedForms> {
  const text = decodeBytes(bytes)
    .replace(/^[\sï»¿]+/, '')
    .trimEnd();
  try {
    const { forms, warnings } = /^[{[]/.test(text) ? readSurveyJs(text, fileName) : readDictionary(bytes);
    const distinct = new Map(warnings.map((warning) => [JSON.stringify(warning), warning]));
    return { value: { forms, warnings: [...distinct.values()] } };
  } catch (error) {
    if (error instanceof Unreadable) return { fault: error.fault };
    throw error;
  }
}
