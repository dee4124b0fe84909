export const MAX_VISITS_PER_STUDY = 200;
export const MAX_VISIT_NAME_LENGTH = 100;
export const MAX_VISIT_TAGS = 20;
export const MAX_VISIT_TAG_LENGTH = 50;
export const MAX_VISIT_NOTE_LENGTH = 2000;
/** Either side of the visit that it counts from. */
export const MAX_VISIT_DAY = 7300;
export const MAX_WINDOW_DAYS = 365;
export const MAX_FORMS_PER_VISIT = 50;
export const MAX_FORM_REPEATS = 100;
export const MAX_UNPLANNED_VISITS = 500;
export const MAX_REASON_LENGTH = 500;
export const MAX_RANDOMISATION_NUMBER_LENGTH = 50;
export const BOOKING_STEP_MINUTES = 15;
export const MAX_BOOKING_DAYS = 14;
/** The years that a visit's date may have, which catches a slip in typing one. */
export const VISIT_YEARS = { min: 1990, max: 2099 };
export const MAX_CALENDAR_DAYS = 366;
export const MAX_CALENDAR_ENTRIES = 1000;
