import { expect, test } from 'vitest';
import { readingGrade } from '#domain/plain-language/reading-grade.ts';
import { rewritePlainly } from '#domain/plain-language/rewrite.ts';

test('the grade follows Flesch and Kincaid', () => {
  expect(readingGrade('The cat sat on the mat.')).toBe(0);
  // 0.39 × 4 + 11.8 × 2 − 15.59
  expect(readingGrade('Doctors follow other patients. Mothers visit many people.')).toBe(9.6);
});

test.each([
  ['An additional 2.5 mg is administered orally [3, 4].', 'An extra 2.5 mg is given by mouth.'],
  [
    'Subjects aged ≥ 18 will participate; however, some (a; b) will not.',
    'People aged at least 18 will take part. But some (a; b) will not.',
  ],
  ['We use the Fatigue Severity Scale, e.g. at baseline.', 'We use the Fatigue Severity Scale, e.g. at the start.'],
  ['Non-metastatic disease and chemotherapy stay.', 'Non-metastatic disease and chemotherapy stay.'],
  [
    'Multiple sclerosis and multiple myeloma need multiple visits.',
    'Multiple sclerosis and multiple myeloma need many visits.',
  ],
  ['One treatment regimen is cognitive behavioral therapy.', 'One treatment plan is cognitive behavioral therapy.'],
  ['It treats pulmonary hypertension.', 'It treats high blood pressure in the lungs.'],
  ['Half get placebo.', 'Half get placebo.\n\nA placebo looks like the treatment but has no medicine in it.'],
])('%j is rewritten', (text, plain) => expect(rewritePlainly(text, 'whole')).toBe(plain));

test('a summary keeps the opening sentences', () => {
  expect(rewritePlainly('One. Two.\n\nThree. Four.', 'summary')).toBe('One. Two.');
});
