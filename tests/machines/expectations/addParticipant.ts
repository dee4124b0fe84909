import type { Stories } from '../expectations.test.ts';

const LIST = 'opened from the list';
const BOARD = 'opened from a board';
const SUBMIT = 'submit: a valid form → checking';
const UNMATCHED = [SUBMIT, 'countMatches: finds nobody → creating'];
const MATCH = [SUBMIT, 'countMatches: finds a match → match'];
const UNLINKED = [...UNMATCHED, 'create: succeeds → linking', 'link: gets no answer → linkFailed'];

export default {
  'with no match the person is created': [LIST, ...UNMATCHED, 'create: succeeds → added'],
  'a match warns, and the user may add anyway': [LIST, ...MATCH, 'addAnyway → creating', 'create: succeeds → added'],
  'a warning can be cancelled': [LIST, ...MATCH, 'edit → new'],
  'nobody is created when the check fails': [LIST, SUBMIT, 'countMatches: gets no answer → new'],
  'invalid values return to the form': [LIST, ...UNMATCHED, 'create: is refused as invalid → new'],
  'a retry repeats the creation, not the check': [
    LIST,
    ...UNMATCHED,
    'create: gets no answer → createFailed',
    'retry → creating',
  ],
  'editing after a lost answer leads through the check again': [
    LIST,
    ...UNMATCHED,
    'create: gets no answer → createFailed',
    'edit → new',
    SUBMIT,
  ],
  'from a board the person is linked to the study and site': [
    BOARD,
    ...UNMATCHED,
    'create: succeeds → linking',
    'link: succeeds → added',
  ],
  'a failed link is retried without creating the person twice': [
    BOARD,
    ...UNLINKED,
    'edit → linkFailed',
    'retry → linking',
    'link: succeeds → added',
  ],
  'a created person can be left off the board': [BOARD, ...UNLINKED, 'skipLink → added'],
  'a match can go on the board instead, and is never called added if that fails': [
    BOARD,
    ...MATCH,
    'chooseExisting: the first match → linking',
    'link: gets no answer → linkFailed',
    'skipLink → linkFailed',
    'edit → new',
  ],
  'without a board there is nothing to put a match on': [LIST, ...MATCH, 'chooseExisting: the first match → match'],
} satisfies Stories;
