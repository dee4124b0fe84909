export const MAX_NAME_LENGTH = 100;
export const MAX_EMAIL_LENGTH = 254;
export const MAX_IDENTIFIER_LENGTH = 64;
export const MAX_LINE_LENGTH = 200;
export const MAX_ALLERGIES_LENGTH = 2000;
/** Of the normalised number, with its plus sign. */
export const MAX_PRIMARY_PHONE_LENGTH = 14;
export const MAX_PHYSICIAN_PHONE_LENGTH = 12;
export const MAX_TAGS = 50;
export const MAX_TAG_LENGTH = 50;
export const MAX_CONDITIONS = 100;
export const EARLIEST_YEAR = 1880;
export const MAX_SEARCH_LENGTH = 200;
export const MAX_BULK_PARTICIPANTS = 1000;
export const MAX_EXPORT_ROWS = 100_000;
export const MAX_MATCHES = 10;
export const RECENT_PARTICIPANTS = 10;
