const ABBREVIATION = /\b(?:e\.g|i\.e|vs|Dr|Mr|Mrs|Ms|St|No|approx|et al|U\.S|[A-Z])\.$/;

export function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  for (const line of text.split(/\s*\n\s*/)) {
    let open = '';
    for (const piece of line.split(/(?<=[.!?])\s+(?=[^a-z])/)) {
      open = `${open} ${piece}`.trim();
      if (ABBREVIATION.test(open)) continue;
      sentences.push(open);
      open = '';
    }
    sentences.push(open);
  }
  return sentences.filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}
