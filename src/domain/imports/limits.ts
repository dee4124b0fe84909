export const MAX_PARTICIPANT_ROWS = 1000;
export const MAX_USER_ROWS = 50;
export const DEFAULT_MAX_MEGABYTES = 5;
/** Of a whole file, even one that is sent in batches. */
export const MAX_LINES = 100_000;
export const MAX_COLUMNS = 500;
export const MAX_UNDO_REASON_LENGTH = 500;
