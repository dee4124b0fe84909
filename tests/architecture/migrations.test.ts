import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { migrations } from '#server/migrations/index.ts';

/** A database that has run a migration never runs it again. Add a line at each release, and never change one. */
const RELEASED = {
  '001-platform': '8294e1a5f63c0a35',
  '002-participants': '5ca1fc4953b62d30',
  '003-boards': '39fd10e1f53e9fca',
  '004-sign-in': '18fa30da6dc1036a',
  '005-imports': '2aa1a5f5c43e943c',
};

test('released migrations are unchanged, and come first', () => {
  const hashes = migrations.map(({ name, script }) => [
    name,
    createHash('sha256').update(script).digest('hex').slice(0, 16),
  ]);
  expect(hashes.slice(0, Object.keys(RELEASED).length)).toEqual(Object.entries(RELEASED));
});
