import { EXPLAINED, GLOSSARY } from './glossary.ts';
import { sentencesOf } from './sentences.ts';

const SUMMARY_SENTENCES = 5;
const TERMS = [...GLOSSARY.keys()].sort((one, other) => other.length - one.length).join('|');
const JARGON = new RegExp(`(?<![\\w-])(an? )?(${TERMS})(?![\\w-])`, 'gi');
const CITATION = /\s*(?:\[[\d,\s–-]+\]|\([^()]*et al[^()]*\))/g;
const CLAUSE_BREAK = /;\s+(?![^()]*\))|,\s+(?=(?:but|so|and (?:they|we|it|this|these|there))\s)/;

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function swapJargon(sentence: string): string {
  return sentence.replace(JARGON, (whole: string, article: string | undefined, term: string, at: number) => {
    // A capital inside a sentence marks a name, such as that of a scale or an institute.
    if (/[A-Z]/.test(term.slice(at === 0 && !article ? 1 : 0))) return whole;
    const plain = GLOSSARY.get(term.toLowerCase()) ?? term;
    const swapped = article ? `${/^[aeiou]/.test(plain) ? 'an' : 'a'} ${plain}` : plain;
    return /^[A-Z]/.test(whole) ? capitalised(swapped) : swapped;
  });
}

function simplify(sentence: string): string[] {
  const plain = swapJargon(sentence.replace(CITATION, '').replace(/^[*•-]\s+/, ''))
    .replace(/\b(but|so),/gi, '$1')
    .replace(/≥\s*/g, 'at least ')
    .replace(/≤\s*/g, 'at most ');
  // After a colon, semicolons part the items of a list.
  const clauses = plain.includes(':') ? [plain] : plain.split(CLAUSE_BREAK);
  return clauses
    .map((clause) => (/^[a-z]+\b/.test(clause) ? capitalised(clause) : clause))
    .map((clause) => clause.replace(/(?<![.!?:])$/, '.'));
}

/** Swaps English jargon and splits long sentences. It adds no claim, and changes no number. */
export function rewritePlainly(description: string, length: 'whole' | 'summary'): string {
  const paragraphs = description
    .split(/\n\s*\n/)
    .map(sentencesOf)
    .filter((sentences) => sentences.length > 0);
  const all = paragraphs.flat();
  const kept = length === 'whole' ? paragraphs : [all.slice(0, Math.min(SUMMARY_SENTENCES, Math.ceil(all.length / 2)))];
  const text = kept.map((sentences) => sentences.flatMap(simplify).join(' ')).join('\n\n');
  const explanations = EXPLAINED.filter(([term]) => term.test(text)).map(([, explanation]) => explanation);
  return [text, explanations.join(' ')].filter(Boolean).join('\n\n');
}
