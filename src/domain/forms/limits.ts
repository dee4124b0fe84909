export const MAX_FORM_NAME_LENGTH = 200;
export const MAX_FORM_TAGS = 20;
export const MAX_FORM_TAG_LENGTH = 50;
/** Of the definition as JSON. It leaves room in a request's 1 MB. */
export const MAX_FORM_KILOBYTES = 900;
export const MAX_PAGES = 100;
/** Questions, sections and display texts together. */
export const MAX_ELEMENTS = 2000;
export const MAX_SECTION_DEPTH = 4;
export const MAX_CHOICES = 1000;
export const MAX_LABEL_LENGTH = 5000;
export const MAX_DISPLAY_TEXT_LENGTH = 50_000;
export const MAX_DATABASE_NAME_LENGTH = 100;
export const MAX_EXPRESSION_LENGTH = 5000;
export const MAX_EXPRESSION_DEPTH = 20;
export const MAX_REVIEW_NOTE_LENGTH = 2000;

export const MAX_TEXT_ANSWER_LENGTH = 500;
export const MAX_LONG_ANSWER_LENGTH = 10_000;
export const MAX_REPEATS = 100;
export const MAX_FILES_PER_ANSWER = 10;
/** Of a drawn signature's data address. */
export const MAX_DRAWING_LENGTH = 200_000;
