import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkAddress } from '#domain/comments/comment.ts';
import { isViewable } from '#domain/files/documents.ts';
import { sanitiseComment } from '#server/features/comments/sanitise.ts';

test.each([
  [' example.org/map ', 'https://example.org/map'],
  ['HTTP://example.org', 'http://example.org/'],
  ['desk@example.org', 'mailto:desk@example.org'],
  ['javascript:alert(1)', undefined],
  ['two words', undefined],
])('the link box reads %j as %j', (typed, address) => expect(linkAddress(typed)).toBe(address));

test('the viewer takes a PDF of up to 50 MB, and a video of any size', () => {
  const limit = 50 * 1024 * 1024;
  const files = [
    ['application/pdf', limit],
    ['application/pdf', limit + 1],
    ['video/mp4', limit + 1],
    ['text/csv', 1],
  ] as const;
  expect(files.map(([contentType, size]) => isViewable({ contentType, size }))).toEqual([true, false, true, false]);
});

test('whatever is sent, a stored comment has only the allowed tags and attributes', () => {
  const piece = fc.constantFrom(
    ...'< > </ " \' = / & <p> </p> <a href= https://a.test data:x <img <svg> <style> <textarea> <!-- --> <![CDATA[ onload style text'.split(
      ' ',
    ),
    ' ',
  );
  const ALLOWED = /<\/?(p|a)( (rel|target)="[\w ]+"| href(="(?!data:)[^"<>]*")?)*>/g;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 25, size: 'max' }), (pieces) => {
      let stored = '';
      try {
        stored = sanitiseComment(`Text ${pieces.join('')}`);
      } catch (error: any) {
        expect(error.body.errors).toMatchObject([{ code: 'CommentHasScript' }]);
      }
      expect(stored.replace(ALLOWED, '')).not.toContain('<');
    }),
    { seed: 5, numRuns: 1000 },
  );
});
