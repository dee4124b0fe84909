export const REQUEST_STATES = ['requested', 'booked', 'declined', 'withdrawn'] as const;
export type RequestState = (typeof REQUEST_STATES)[number];
export const PARTS_OF_DAY = ['ANY', 'MORNING', 'AFTERNOON', 'EVENING'] as const;
export type PartOfDay = (typeof PARTS_OF_DAY)[number];

export const MAX_REQUEST_TEXT_LENGTH = 1000;
export const MAX_REQUEST_DAYS_AHEAD = 365;
export const MAX_WAITING_REQUESTS = 5;
export const MAX_REQUESTS_PER_DAY = 20;
export const MAX_LISTED_REQUESTS = 200;
