const ACTIVE_ELEMENT = /<\s*(?:[\w.-]+:)?(?:script|iframe|embed|object|handler|listener)\b/i;
const EVENT_ATTRIBUTE = /<[^<>]*?[\s"'/:]on[a-z]+\s*=|attributeName\s*=\s*["']\s*on/i;
const SCRIPT_ADDRESS = /(?:java|vb)script:|data:(?:text\/html|application\/xhtml)/i;
const MAX_PROLOGUE = 20_000;
const MAX_CODE_POINT = 0x10_ff_ff;

/** Past any declaration, comment or document type, the first element is `svg`. */
export function isSvg(text: string): boolean {
  const head = text.slice(0, MAX_PROLOGUE).replace(/<!--[^]*?-->/g, '');
  return (
    /^\s*</.test(head) &&
    /^(?:[\w.-]+:)?svg$/.test(/<([\w.:-]+)/.exec(head)?.[1] ?? '') &&
    /<\/(?:[\w.-]+:)?svg\s*>|<svg[^<>]*\/>/.test(text)
  );
}

export function svgHasScript(text: string): boolean {
  const plain = text.replace(/&#(x[\da-f]+|\d+);?/gi, (_, number: string) =>
    String.fromCodePoint(Math.min(Number(number.replace(/^x/i, '0x')), MAX_CODE_POINT)),
  );
  // An attribute's value may hold a ">", which would hide the attributes after it.
  const withoutValues = plain.replace(/=\s*(?:"[^"<]*"|'[^'<]*')/g, '=""');
  return (
    ACTIVE_ELEMENT.test(plain) ||
    [plain, withoutValues].some((form) => EVENT_ATTRIBUTE.test(form)) ||
    SCRIPT_ADDRESS.test(plain.replace(/[\t\r\n]/g, ''))
  );
}
