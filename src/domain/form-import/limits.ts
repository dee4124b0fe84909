export const MAX_IMPORT_MEGABYTES = 5;
export const MAX_IMPORTED_FORMS = 200;
export const MAX_IMPORTED_FIELDS = 10_000;
/** Each one costs a reading of all the form's rules. */
export const MAX_CIRCLES = 60;
/** Of what a warning quotes from the file. */
export const MAX_QUOTED_LENGTH = 300;
