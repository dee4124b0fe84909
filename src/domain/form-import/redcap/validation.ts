import type { Draft } from '../repair.ts';
import type { Field } from './fields.ts';
import { attempt, translateRule, type Surroundings } from './translate-logic.ts';

/** Each with an example, for the message that a wrong answer gets. */
const PATTERNS = new Map(
  Object.entries<[regex: string, example: string]>({
    alpha_only: ['^[A-Za-z]+$', 'Abc'],
    mrn_10d: ['^\\d{10}$', '0123456789'],
    mrn_generic: ['^[\\w-]+$', 'AB-12345'],
    phone: ['^\\(?[2-9]\\d{2}\\)?[ .-]?[2-9]\\d{2}[ .-]?\\d{4}( ?[A-Za-z.#]{1,10} ?\\d{1,8})?$', '(902) 555-0134'],
    phone_australia: ['^\\(?0[2-8]\\)?[\\d ]{8,11}$', '(02) 5550 1234'],
    postalcode_australia: ['^\\d{4}$', '2000'],
    postalcode_canada: ['^[A-Za-z]\\d[A-Za-z] ?\\d[A-Za-z]\\d$', 'B3H 1A1'],
    postalcode_french: ['^\\d{5}$', '75001'],
    postalcode_germany: ['^\\d{5}$', '10115'],
    ssn: ['^\\d{3}-\\d{2}-\\d{4}$', '123-45-6789'],
    time_hh_mm_ss: ['^([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d$', '14:30:05'],
    time_mm_ss: ['^[0-5]\\d:[0-5]\\d$', '30:05'],
    vmrn: ['^\\d{4,9}$', '012345'],
    zipcode: ['^\\d{5}(-\\d{4})?$', '02134'],
  }),
);

function kindOf(validation: string, { note }: Surroundings): Draft {
  const number = /^(?:number|float)(?:_(\d)dp)?(?:_comma_decimal)?$/.exec(validation);
  if (number) return { inputType: 'number', step: number[1] && Number(`1e-${number[1]}`) };
  if (/^int(eger)?$/.test(validation)) return { inputType: 'number', step: 1 };
  if (/^date(_[dmy]{3})?$/.test(validation)) return { inputType: 'date' };
  if (validation === 'time' || validation === 'email') return { inputType: validation };
  if (validation.startsWith('datetime')) {
    if (validation.includes('seconds')) note('FormImportSecondsLeftOut');
    return { inputType: 'datetime-local' };
  }
  const [regex, example] = PATTERNS.get(validation) ?? [];
  const text = { default: `Write it like this: ${example}`, fr: `Écrivez-le ainsi : ${example}` };
  if (regex) return { validators: [{ type: 'regex', regex, text }] };
  if (validation) note('FormImportCheckLeftOut', { value: validation });
  return {};
}

function boundOf(text: string, inputType: unknown): string | number {
  // "1,000" could be a thousand or one, so it is left to be reported.
  const number = Number(text.replace(/,(?!\d{3}$)/, '.'));
  if (inputType === 'number') return Number.isFinite(number) ? number : text;
  return text
    .replace(/^(\d:)/, '0$1')
    .replace(' ', 'T')
    .replace(/(\d\d:\d\d):\d\d$/, '$1');
}

/** The kind of answer that a text field takes, with its range. A bound that is today or another answer becomes a check. */
export function validationOf(field: Field, around: Surroundings): Draft {
  const kind = kindOf(field.validation, around);
  for (const [bound, sign] of [
    ['min', '>='],
    ['max', '<='],
  ] as const) {
    const text = field[bound].replace(/^(today|now)$/i, (word) => `"${word.toLowerCase()}"`);
    if (/^["[]/.test(text)) {
      const unlessBlank = text.startsWith('[') ? `${text} = "" or ` : '';
      const expression = attempt(
        translateRule,
        `${unlessBlank}[${field.variable}] ${sign} ${text}`,
        around,
        'FormImportCheckLeftOut',
      );
      if (expression)
        kind.validators = [...((kind.validators as Draft[] | undefined) ?? []), { type: 'expression', expression }];
    } else if (text) kind[bound] = boundOf(text, kind.inputType);
  }
  return kind;
}
