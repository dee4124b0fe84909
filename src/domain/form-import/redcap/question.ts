import type { Choice } from '../../forms/definition.ts';
import { displayHtml, plainLabel } from '../markup.ts';
import type { Draft } from '../repair.ts';
import { applyAnnotation } from './action-tags.ts';
import { branchingOf } from './branching.ts';
import { isTicked, type Field } from './fields.ts';
import { attempt, codeOf, translateCalculation, type Surroundings } from './translate-logic.ts';
import { validationOf } from './validation.ts';

const pair = (yes: string[], no: string[]): Choice[] =>
  [yes, no].map(([en = '', fr = ''], index) => ({ value: 1 - index, text: { default: en, fr } }));

/** REDCap shows `[variable]` as its answer, and draws the field `{variable}` in place. */
function piped(text: string, { find, note }: Surroundings): string {
  return text.replace(
    /\[([a-z][\w-]{0,100})(?::[\w:-]{1,50})?\]|\{([a-z]\w{0,100})(?::icons)?\}/g,
    (whole, variable?: string, embedded?: string) => {
      const found = find(variable ?? embedded ?? '');
      if (found && embedded) {
        note('FormImportEmbeddingLeftOut');
        return '';
      }
      if (found?.isOwn) return `{${found.name}}`;
      if (found || variable?.includes('-')) note('FormImportPipingLeftOut', { value: whole });
      return whole;
    },
  );
}

export const labelOf = (text: string, around: Surroundings): string | undefined =>
  plainLabel(piped(text, around), around.note) || undefined;

function choicesOf({ choices }: Field, around: Surroundings): Choice[] {
  const seen = new Set<string>();
  return choices.split(choices.includes('|') ? '|' : /\n|\\n/).flatMap((entry) => {
    const [code = '', ...words] = entry.split(',');
    const key = code.trim().toLowerCase();
    if (key && !seen.has(key)) {
      seen.add(key);
      return [{ value: codeOf(code.trim()), text: labelOf(words.join(',').trim(), around) }];
    }
    if (entry.trim()) around.note('FormImportChoiceLeftOut', { value: entry.trim() });
    return [];
  });
}

function kindOf(field: Field, around: Surroundings): Draft {
  const colCount = field.matrix || /H$/i.test(field.alignment) ? 0 : undefined;
  switch (field.type) {
    case 'text':
      if (field.choices) around.note('FormImportCheckLeftOut', { value: field.choices });
      return { type: 'text', ...validationOf(field, around) };
    case 'notes':
    case 'textarea':
      return { type: 'comment' };
    case 'dropdown':
    case 'select':
      return { type: 'dropdown', choices: choicesOf(field, around) };
    case 'radio':
    case 'checkbox':
      return { type: field.type === 'radio' ? 'radiogroup' : 'checkbox', choices: choicesOf(field, around), colCount };
    // These keep REDCap's codes, which calculations add up and analyses expect.
    case 'yesno':
      return { type: 'radiogroup', choices: pair(['Yes', 'Oui'], ['No', 'Non']), colCount: 0 };
    case 'truefalse':
      return { type: 'radiogroup', choices: pair(['True', 'Vrai'], ['False', 'Faux']), colCount: 0 };
    case 'file':
      return { type: field.validation === 'signature' ? 'signaturepad' : 'file' };
    case 'slider':
      around.note('FormImportSliderBecameNumber');
      return {
        type: 'text',
        ...validationOf({ ...field, validation: 'integer', min: field.min || '0', max: field.max || '100' }, around),
      };
    case 'calc': {
      const expression = attempt(translateCalculation, field.choices, around, 'FormImportCalculationLeftOut');
      return expression ? { type: 'expression', expression } : { type: 'text', inputType: 'number' };
    }
    default:
      around.note('FormImportTypeUnknown', { type: field.type });
      return { type: 'text' };
  }
}

export function elementOf(field: Field, name: string, around: Surroundings): Draft {
  const label = `${field.number} ${field.label}`.trim();
  const note = [field.type === 'slider' && field.choices, field.note].filter(Boolean).join('. ');
  const element: Draft =
    field.type === 'descriptive'
      ? { type: 'html', name, html: displayHtml(piped(`${label} ${note}`.trim(), around), around.note) }
      : {
          name,
          title: labelOf(label, around),
          description: labelOf(note, around),
          ...kindOf(field, around),
          isIdentifying: isTicked(field.identifier) || undefined,
        };
  Object.assign(element, branchingOf(field, around));
  if (isTicked(field.ranking)) around.note('FormImportRankingLeftOut');
  applyAnnotation(element, field.annotation, around);
  return element;
}
