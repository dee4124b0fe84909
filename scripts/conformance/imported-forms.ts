import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import type { FormImportReport } from '#contract/form-import.ts';
import { elementsOf } from '#domain/forms/elements.ts';
import type { Check, DataSet } from './check.ts';
import { withDemoServer, type Api } from './demo-server.ts';

const TRANSLATED_SHARE = 0.98;

interface SourceField {
  name: string;
  hasRule: boolean;
}

/** The fields are counted here, without the product's readers. */
const dictionaryFields = (bytes: Buffer): SourceField[] =>
  parse(bytes, { bom: true, from: 2 }).map((cells) => ({ name: cells[0] ?? '', hasRule: Boolean(cells[11]?.trim()) }));

function surveyFields(bytes: Buffer): SourceField[] {
  const fields: SourceField[] = [];
  JSON.parse(bytes.toString().trim(), (_, value: { type?: string; name?: string; visibleIf?: string } | null) => {
    if (value?.type && value.name) fields.push({ name: value.name, hasRule: Boolean(value.visibleIf) });
    return value;
  });
  return fields;
}

async function checkFolder(api: Api, folder: string, fieldsOf: (bytes: Buffer) => SourceField[]): Promise<Check[]> {
  const outcomes = [];
  for (const file of fs.readdirSync(folder)) {
    const bytes = fs.readFileSync(path.join(folder, file));
    const upload = new FormData();
    upload.set('file', new Blob([bytes]), file);
    const { forms, warnings } = await api<FormImportReport>('/forms/import', upload);
    const elements = new Map(
      forms.flatMap(({ json }) => elementsOf(json)).map(({ element }) => [element.name, element]),
    );
    for (const { name, hasRule } of fieldsOf(bytes)) {
      const noted = (code: string): FormImportReport['warnings'][number] | undefined =>
        warnings.find((one) => one.field === name && one.code === code);
      const element = elements.get(name) ?? elements.get(String(noted('FormImportRenamed')?.params?.name));
      const isReworded = Boolean(noted('FormImportExclusionReworded'));
      const isListed = Boolean(noted('FormImportRuleLeftOut'));
      const isTranslated = !isListed && (isReworded || Boolean(element?.visibleIf));
      outcomes.push({ label: `${file}: ${name}`, element, hasRule, isReworded, isListed, isTranslated });
    }
  }
  const rules = outcomes.filter(({ hasRule }) => hasRule);
  const translated = rules.filter(({ isTranslated }) => isTranslated);
  const reworded = translated.filter(({ isReworded }) => isReworded);
  const share = translated.length / rules.length;
  return [
    {
      name: 'fields are in a stored form',
      total: outcomes.length,
      failures: outcomes.filter(({ element }) => !element).map(({ label }) => label),
    },
    {
      name: 'rules are translated or listed',
      total: rules.length,
      failures: rules.filter((rule) => !rule.isTranslated && !rule.isListed).map(({ label }) => label),
    },
    {
      name: 'at least 98% of rules are translated',
      figure: `${translated.length} (${(share * 100).toFixed(1)}%), ${reworded.length} of them reworded`,
      total: 1,
      failures: share >= TRANSLATED_SHARE ? [] : ['too few rules were translated'],
    },
  ];
}

const importing = (folder: string, fieldsOf: (bytes: Buffer) => SourceField[]): DataSet => ({
  path: folder,
  check: (location) => withDemoServer((api) => checkFolder(api, location, fieldsOf), 'admin@demo.test'),
});

export const redcapDictionaries = importing('redcap', dictionaryFields);
export const surveyJsForms = importing('surveyjs', surveyFields);
