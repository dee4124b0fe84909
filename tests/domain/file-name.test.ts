import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanFileName, fileNameFault } from '#domain/files/file-name.ts';

test.each(['Consentement signé_v2+1.pdf', 'Be\u0301langer\n.pdf', '同意書.pdf'])('%j is allowed', (name) => {
  expect(fileNameFault(name)).toBeUndefined();
});

test('a refusal lists the characters and offers a name', () => {
  expect(fileNameFault('Consent (1).pdf')).toEqual({
    code: 'FileNameInvalid',
    params: { characters: '( )', cleaned: 'Consent 1.pdf' },
  });
});

test('the offered name is always allowed', () => {
  const names = fc.string({ unit: 'binary', maxLength: 400, size: 'max' });
  fc.assert(
    fc.property(names, (name) => fileNameFault(cleanFileName(name)) === undefined),
    { seed: 5 },
  );
});
