/** The registry's texts are Markdown, in which "<" is written `\<`. */
export const unescapeMarkdown = (text: string): string => text.replace(/\\([!-/:-@[-`{-~])/g, '$1');
