import type { Draft } from '../repair.ts';
import type { Field } from './fields.ts';
import { attempt, translateRule, type Surroundings } from './translate-logic.ts';

const PATTERNS = new Map(
  Object.entries({
    alpha_only: '^[A-Za-z]+$',
    mrn_10d: '^\\d{10}$',
    mrn_generic: '^[\\w-]+$',
    phone: '^\\(?[2-9]\\d{2}\\)?[ .-]?[2-9]\\d{2}[ .-]?\\d{4}( ?[A-Za-z.#]{1,10} ?\\d{1,8})?$',
    phone_australia: '^\\(?0[2-8]\\)?[\\d ]{8,11}$',
    postalcode_australia: '^\\d{4}$',
    postalcode_canada: '^[A-Za-z]\\d[A-Za-z] ?\\d[A-Za-z]\\d$',
    postalcode_french: '^\\d{5}$',
    postalcode_germany: '^\\d{5}$',
    ssn: '^\\d{3}-\\d{2}-\\d{4}$',
    time_hh_mm_ss: '^([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d$',
    time_mm_ss: '^[0-5]\\d:[0-5]\\d$',
    vmrn: '^\\d{4,9}$',
    zipcode: '^\\d{5}(-\\d{4})?$',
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
  const regex = PATTERNS.get(validation);
  if (regex) return { validators: [{ type: 'regex', regex }] };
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
