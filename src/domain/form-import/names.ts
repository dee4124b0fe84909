import { isDatabaseName } from '../forms/check-definition.ts';
import { foldText } from '../platform/text.ts';

const MAX_MADE_LENGTH = 60;

function mend(name: string): string {
  const plain = foldText(name)
    .replace(/[^a-z\d]+/g, '_')
    .replaceAll('equals', 'eq')
    .slice(0, MAX_MADE_LENGTH)
    .replace(/^_|_$/g, '');
  return isDatabaseName(plain) ? plain : `q_${plain}`;
}

/** Hands out database names: the wanted one if it is valid and free, or else one like it that is not `reserved`. */
export function nameGiver(reserved: readonly string[]): (wanted: string) => string {
  const avoided = new Set(reserved.map((name) => name.toLowerCase()));
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  return (wanted) => {
    const stem = isDatabaseName(wanted) && !taken.has(wanted.toLowerCase()) ? wanted : mend(wanted);
    let name = stem;
    while (taken.has(name.toLowerCase()) || (name !== wanted && avoided.has(name))) {
      counts.set(stem, (counts.get(stem) ?? 1) + 1);
      name = `${stem}_${counts.get(stem)}`;
    }
    taken.add(name.toLowerCase());
    return name;
  };
}
