import type { TextLanguage } from '#domain/builder/texts.ts';
import type { Part, Place } from '#domain/builder/tree.ts';
import type { FormDefinition } from '#domain/forms/definition.ts';
import type englishForms from '#i18n/en/forms.json';

export type Property = keyof (typeof englishForms)['properties'];

/** The selected part, as its fields need it. `set` and `edit` act on the latest form, even from a field not redrawn. */
export interface Editing {
  form: FormDefinition;
  place: Place;
  part: Part;
  language: TextLanguage;
  isLocked: boolean;
  /** It has never been saved under its present name. */
  isNew: boolean;
  /** Undefined removes the property. Consecutive changes of one `field` are undone together. */
  set: (property: Property, value: unknown, field?: string) => void;
  edit: (change: (form: FormDefinition) => FormDefinition, field?: string) => void;
  faultOf: (property: string) => string | undefined;
}

export interface FieldProps {
  editing: Editing;
  property: Property;
}
