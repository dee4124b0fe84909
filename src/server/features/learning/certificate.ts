import type { Certificate } from '#domain/learning/course.ts';
import en from '#i18n/en/learning.json';
import fr from '#i18n/fr/learning.json';
import { writePdf } from '#server/adapters/pdf.ts';
import { fill } from '../mail/fill.ts';

const NAVY = '#14284b';
const GREY = '#555555';
const LONG_TEXT = 60;

export function drawCertificate(certificate: Certificate, number: string, language: 'en' | 'fr'): Promise<Buffer> {
  const words = { en, fr }[language].certificate;
  const { learner, course, study, organisation, minutes, score, finishedOn } = certificate;
  const info = { Title: words.title, Author: organisation, CreationDate: new Date(finishedOn) };
  return writePdf({ layout: 'landscape', margin: 60, lang: language, info }, (pdf) => {
    const { width, height } = pdf.page;
    pdf
      .rect(28, 28, width - 56, height - 56)
      .lineWidth(3)
      .stroke(NAVY);
    pdf
      .rect(36, 36, width - 72, height - 72)
      .lineWidth(0.5)
      .stroke(NAVY);
    const write = (text: string, font: string, size: number, gap: number): void => {
      pdf
        .font(font)
        .fontSize(text.length > LONG_TEXT ? Math.min(size, 14) : size)
        .fillColor(font === 'bold' ? NAVY : GREY)
        .text(text, { align: 'center' });
      pdf.y += gap;
    };
    pdf.y = 100;
    write(organisation, 'regular', 14, 14);
    write(words.title, 'bold', 32, 34);
    write(words.certifies, 'regular', 13, 10);
    write(learner, 'bold', 26, 10);
    write(words.completed, 'regular', 13, 10);
    write(course, 'bold', 20, 24);
    if (study) write(fill(words.study, { study }), 'regular', 12, 4);
    write(fill(words.facts, { finishedOn, minutes }), 'regular', 12, 4);
    if (score !== null) write(fill(words.score, { score }), 'regular', 12, 4);
    pdf.y = height - 80;
    write(fill(words.number, { number }), 'regular', 8, 0);
  });
}
