/** A date, or a date and time on the site's clocks, in words. It never passes through the phone's time zone. */
export function inWords(language: string, dateOrTime: string): string {
  const hasTime = dateOrTime.includes('T');
  return new Date(hasTime ? `${dateOrTime}Z` : dateOrTime).toLocaleString(`${language}-CA`, {
    dateStyle: hasTime ? 'full' : 'long',
    timeStyle: hasTime ? 'short' : undefined,
    timeZone: 'UTC',
  });
}
