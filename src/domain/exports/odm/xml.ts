type Attributes = Record<string, string | number | undefined>;

/** Line breaks too, or a reader would turn those of an attribute into spaces. XML cannot hold other control characters. */
const escape = (text: string): string =>
  text
    .replace(/[&<>"\t\n\r]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Surrogate}\uFFFE\uFFFF]/gu, '\uFFFD');

function start(name: string, attributes: Attributes): string {
  let tag = `<${name}`;
  for (const key in attributes)
    if (attributes[key] !== undefined) tag += ` ${key}="${escape(String(attributes[key]))}"`;
  return tag;
}

export const openTag = (name: string, attributes: Attributes): string => `${start(name, attributes)}>\n`;

/** `children` are elements that are already written. */
export function element(name: string, attributes: Attributes, ...children: (string | string[])[]): string {
  let content = '';
  // Joining would copy the text again at every level.
  for (const child of children.flat()) content += child;
  return content ? `${openTag(name, attributes)}${content}</${name}>\n` : `${start(name, attributes)}/>\n`;
}

export const textElement = (name: string, text: string, attributes: Attributes = {}): string =>
  `${start(name, attributes)}>${escape(text)}</${name}>\n`;
