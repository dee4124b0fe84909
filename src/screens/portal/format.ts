/** A date, or a date and time on the site's clocks, in words. It never passes through the phone's time zone. */
export function inWords(language: string, dateOrTime: string): string {
  const hasTime = dateOrTime.includes('T');
  const words = new Date(hasTime ? `${dateOrTime}Z` : dateOrTime).toLocaleString(`${language}-CA`, {
    dateStyle: hasTime ? 'full' : 'long',
    timeStyle: hasTime ? 'short' : undefined,
    timeZone: 'UTC',
  });
  // A phone would otherwise break the line inside "11 h 00".
  return words.replace(/(\d) h (\d)/, '$1\u00a0h\u00a0$2').replace(/\b1 (?=\p{L}+ \d{4})/u, '1er ');
}
