import { compile } from 'html-to-text';
import type { ConsentSubmission } from '#contract/consent.ts';
import { answerText } from '#domain/forms/answer-text.ts';
import type { FormElement } from '#domain/forms/definition.ts';
import { textIn, titleOf } from '#domain/forms/elements.ts';
import en from '#i18n/en/consent-pdf.json';
import fr from '#i18n/fr/consent-pdf.json';
import { writePdf, type Pdf } from '#server/adapters/pdf.ts';

export interface ConsentSheet extends ConsentSubmission {
  participantName: string;
  subjectId: string | null;
  studyName: string;
  trialId: string;
  siteName: string;
  timeZone: string;
  organisationName: string;
  /** What the form's rules kept from this person. */
  hidden: string[];
}

const MARGIN = 60;
const INK = '#1a1b1e';
const GREY = '#5c5f66';
const DRAWING: [number, number] = [220, 80];
const WORDS = { en, fr };

const write = (pdf: Pdf, text: string, font = 'regular', size = 10, colour = INK): Pdf =>
  pdf.font(font).fontSize(size).fillColor(colour).text(text, { lineGap: 2 });

function keepTogether(pdf: Pdf, height: number): void {
  if (pdf.y + height > pdf.page.maxY()) pdf.addPage();
}

function heading(pdf: Pdf, text: string, size = 12): void {
  keepTogether(pdf, 70);
  write(pdf.moveDown(0.6), text, 'bold', size).moveDown(0.3);
}

function fact(pdf: Pdf, label: string, value: string, font = 'regular'): void {
  keepTogether(pdf, 32);
  write(write(pdf, label, 'regular', 8.5, GREY), value, font).moveDown(0.4);
}

function drawSignature(pdf: Pdf, image: string, instead: string): void {
  keepTogether(pdf, DRAWING[1]);
  const top = pdf.y;
  try {
    pdf.image(image, MARGIN, top, { fit: DRAWING });
    pdf.y = top + DRAWING[1];
  } catch {
    write(pdf, instead);
  }
}

/** It cannot be in stored text, so it marks where a heading starts. */
const HEADING_MARK = '\0';
const toText = compile({
  wordwrap: false,
  selectors: [
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, format: 'blockMarked' })),
    { selector: 'ul', options: { itemPrefix: '• ' } },
    { selector: 'tr', format: 'block' },
    ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { prefix: '', suffix: ' | ' } })),
    { selector: 'sup', format: 'inlineSurround', options: { prefix: '^', suffix: '' } },
    { selector: 'img', format: 'skip' },
  ],
  formatters: {
    blockMarked: (element, walk, builder) => {
      builder.openBlock({ leadingLineBreaks: 2 });
      builder.addInline(HEADING_MARK);
      walk(element.children, builder);
      builder.closeBlock({ trailingLineBreaks: 2 });
    },
  },
});

function drawPassage(pdf: Pdf, html: string): void {
  for (const paragraph of toText(html).split(/\n{2,}/)) {
    if (paragraph.startsWith(HEADING_MARK)) heading(pdf, paragraph.slice(1), 11);
    else write(pdf, paragraph.replace(/ \|\s*$/gm, '')).moveDown(0.6);
  }
}

const isShown = (element: FormElement, sheet: ConsentSheet): boolean =>
  element.type === 'panel'
    ? element.elements.some((inner) => isShown(inner, sheet))
    : !sheet.hidden.includes(element.name) && !(element.type === 'expression' && element.visible === false);

function drawElements(pdf: Pdf, elements: FormElement[], sheet: ConsentSheet): void {
  const { language, answers } = sheet;
  const words = WORDS[language];
  for (const element of elements.filter((one) => isShown(one, sheet))) {
    if (element.type === 'html') {
      drawPassage(pdf, textIn(element.html, language));
      continue;
    }
    const description = textIn(element.description, language);
    if (element.type === 'panel') {
      if (element.title) heading(pdf, titleOf(element, language), 11);
      if (description) write(pdf, description).moveDown(0.4);
      drawElements(pdf, element.elements, sheet);
      continue;
    }
    keepTogether(pdf, 40);
    write(pdf, titleOf(element, language), 'bold');
    if (description) write(pdf, description, 'regular', 9, GREY);
    const value = Object.hasOwn(answers, element.name) ? answers[element.name] : undefined;
    if (element.type === 'signaturepad' && typeof value === 'string') drawSignature(pdf, value, words.drawing);
    else write(pdf, answerText(element, value, language, words) || words.noAnswer);
    pdf.moveDown(0.6);
  }
}

function drawSignatures(pdf: Pdf, sheet: ConsentSheet): void {
  const { language, timeZone, representativeRelationship: relationship } = sheet;
  const words = WORDS[language];
  const clock = new Intl.DateTimeFormat(`${language}-CA`, { dateStyle: 'long', timeStyle: 'long', timeZone });
  const signed = (name: string | null, at: string | null): string =>
    at ? `${name}\n${clock.format(new Date(at))}` : words.notAttested;
  keepTogether(pdf, 220);
  heading(pdf, words.signatures);
  fact(
    pdf,
    relationship ? `${words.signedByRepresentative} (${relationship})` : words.signedBy,
    signed(sheet.signerName, sheet.signedAt),
  );
  fact(pdf, words.attestedBy, signed(sheet.obtainedByName, sheet.attestedAt));
  fact(pdf, words.hash, sheet.contentHash ?? '', 'mono');
}

function numberPages(pdf: Pdf, label: string): void {
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    pdf.font('regular').fontSize(8).fillColor(GREY);
    pdf.text(`${label} · ${page + 1}/${count}`, MARGIN, pdf.page.height - 42, { lineBreak: false });
  }
}

/** In the language that it was signed in. */
export function drawConsent(sheet: ConsentSheet): Promise<Buffer> {
  const { language, json } = sheet;
  const words = WORDS[language];
  const title = textIn(json.title, language) || sheet.formName;
  const info = { Title: title, Creator: 'Trialhead', CreationDate: new Date(sheet.attestedAt ?? sheet.signedAt ?? 0) };
  return writePdf({ margin: MARGIN, lang: language, info }, (pdf) => {
    write(pdf, `${sheet.organisationName} · ${sheet.siteName}`, 'regular', 9, GREY);
    heading(pdf, title, 17);
    if (sheet.state === 'voided') write(pdf, words.voided, 'bold', 11, '#c92a2a').moveDown(0.5);
    if (sheet.withdrawnOn) write(pdf, `${words.withdrawn} ${sheet.withdrawnOn}`, 'bold', 11, '#c92a2a').moveDown(0.5);
    fact(pdf, words.study, `${sheet.studyName} (${sheet.trialId})`);
    fact(pdf, words.participant, [sheet.participantName, sheet.subjectId].filter(Boolean).join(' · '));
    fact(pdf, words.version, sheet.versionLabel);
    write(pdf, textIn(json.description, language)).moveDown(0.6);
    for (const page of json.pages.filter(({ elements }) => elements.some((element) => isShown(element, sheet)))) {
      if (page.title) heading(pdf, titleOf(page, language));
      if (page.description) write(pdf, textIn(page.description, language)).moveDown(0.4);
      drawElements(pdf, page.elements, sheet);
    }
    drawSignatures(pdf, sheet);
    numberPages(pdf, `${words.version} ${sheet.versionLabel} · ${sheet.consentId}`);
  });
}
