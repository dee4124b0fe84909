import fc from 'fast-check';
import { expect, test } from 'vitest';
import { freeName, itemNameFault, nameKey } from '#domain/library/names.ts';
import { rankOf } from '#domain/library/rules.ts';

test('a file’s number goes before its ending, and a folder’s at the end', () => {
  expect(freeName('Plan.pdf', 'file', ['plan.pdf', 'Plan-1.pdf'])).toBe('Plan-2.pdf');
  expect(freeName('v1.2', 'folder', ['v1.2'])).toBe('v1.2-1');
});

test('a proposed name is always free and allowed', () => {
  const names = fc.stringMatching(/^[a-cÉ][a-c .+-]{0,250}[a-c]$/, { size: 'max' });
  const property = fc.property(names, fc.constantFrom('file', 'folder'), (stem, kind) => {
    const taken = [`${stem}.md`];
    for (let round = 0; round < 11; round++) taken.push(freeName(taken[0]!, kind, taken));
    expect(new Set(taken.map(nameKey)).size).toBe(taken.length);
    expect(taken.flatMap((name) => itemNameFault(name, kind) ?? [])).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('types rank as folder, PDF, image, video, audio, text, other document, other', () => {
  const types = ['application/pdf', 'image/png', 'video/mp4', 'audio/mpeg', 'text/csv', 'application/msword', null];
  expect(rankOf({ directory: true, contentType: null })).toBe(0);
  expect(types.map((contentType) => rankOf({ directory: false, contentType }))).toEqual([1, 2, 3, 4, 5, 6, 7]);
});
