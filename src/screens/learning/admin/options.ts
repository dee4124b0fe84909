/** For a select. Of two entries with one id, the first is kept. */
export const optionsOf = (named: readonly { id: string; name: string }[] = []): { value: string; label: string }[] =>
  named
    .filter(({ id }, index) => named.findIndex((other) => other.id === id) === index)
    .map(({ id, name }) => ({ value: id, label: name }));
