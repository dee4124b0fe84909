/** Equality of values that JSON can hold. The order of an object's members does not count, and a missing one is null. */
export function isSameValue(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return (one ?? null) === (other ?? null);
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  if (Array.isArray(one) && one.length !== (other as unknown[]).length) return false;
  return differingFields(one, other).length === 0;
}

export function differingFields<Values extends object>(before: Values, after: Values): (keyof Values & string)[] {
  const names = Object.keys({ ...before, ...after }) as (keyof Values & string)[];
  return names.filter((name) => !isSameValue(before[name], after[name]));
}

export function pickFields<Values extends object>(values: Values, names: readonly (keyof Values)[]): Partial<Values> {
  return Object.fromEntries(names.map((name) => [name, values[name]])) as Partial<Values>;
}
