export const LINK_DAYS = 7;
export const SESSION_HOURS = 4;
export const MAX_WRONG_BIRTH_DATES = 5;
export const MINUTES_BETWEEN_RENEWALS = 10;
/** A review can be booked once it is under way. */
export const REVIEW_GRACE_MINUTES = 30;
