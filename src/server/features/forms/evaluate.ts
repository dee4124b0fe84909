import { LRUCache } from 'lru-cache';
import type { FormDefinition } from '#domain/forms/definition.ts';
import { elementsOf } from '#domain/forms/elements.ts';
import { priorNamesOf } from '#domain/forms/expression.ts';
import { evaluatorOf, type Evaluate } from '#domain/forms/survey.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { readDefinition } from './store.ts';

export interface ApprovedForm {
  definition: FormDefinition;
  /** The names that it reads from earlier forms. */
  priorNames: string[];
  evaluate: Evaluate;
}

/** A model takes some 30 kB for each element. */
const MAX_KEPT_ELEMENTS = 3000;
const kept = new LRUCache<string, ApprovedForm>({
  maxSize: MAX_KEPT_ELEMENTS,
  sizeCalculation: ({ definition }) => elementsOf(definition).length + 10,
});

/** An approved version never changes, so it is kept. Take the id from a row that the caller may read. */
export async function approvedForm(sql: Sql, formVersionId: string): Promise<ApprovedForm> {
  const known = kept.get(formVersionId);
  if (known) return known;
  const definition = await readDefinition(sql, formVersionId);
  let evaluate: Evaluate | undefined;
  const form: ApprovedForm = {
    definition,
    priorNames: priorNamesOf(definition),
    evaluate: (answers, context) => (evaluate ??= evaluatorOf(definition))(answers, context),
  };
  kept.set(formVersionId, form);
  return form;
}
