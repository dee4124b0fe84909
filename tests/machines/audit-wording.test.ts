import { expect, test } from 'vitest';
import en from '#i18n/en/audit.json';

const modules: any[] = Object.values(import.meta.glob('../../src/machines/lifecycles/*.ts', { eager: true }));
const lifecycles = modules.flatMap((module): any[] => Object.values(module)).filter((one) => one?.root?.states);

test('the audit history has a wording for every lifecycle, state and event', () => {
  expect(lifecycles.length).toBeGreaterThan(10);
  const codes = lifecycles.flatMap(({ id, states, events }) => [id, ...Object.keys(states), ...events]);
  expect([...new Set(codes)].filter((code) => /^\w+$/.test(code) && !(code in en.values)).join(' ')).toBe('');
});
