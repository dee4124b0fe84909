export const zoneLabel = (timeZone: string): string => timeZone.replaceAll('_', ' ');
