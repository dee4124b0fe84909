import type { Stories } from '../expectations.test.ts';

const NONE = 'a record has no agreement';
const SIGNED = 'a record has a signed form';
const ADDING = 'a participant is being added from a board';
const TYPE = 'chooseType: for the condition area only → ready';
const CHECKED = ['choose → checking', 'check: succeeds → confirming'];
const SENT = [...CHECKED, 'proceed → uploading'];
const MISNAMED = ['choose → checking', 'check: finds brackets in the name → misnamed'];

export default {
  'a form is confirmed before it is sent': [NONE, ...CHECKED, 'cancel → ready', ...SENT, 'upload: succeeds → ready'],
  'a stored form can be replaced, but keeps its type': [SIGNED, TYPE, ...SENT, 'upload: succeeds → ready'],
  'away from a board the type is any study': [NONE, 'chooseType: as none → ready', 'saveWithoutFile → ready', ...SENT],
  'a renamed non-PDF is never sent': [NONE, 'choose → checking', 'check: finds no PDF → ready'],
  'a refused name comes with a cleaned one': [
    NONE,
    ...MISNAMED,
    'cancel → ready',
    ...MISNAMED,
    'acceptName → confirming',
  ],
  'a corrupt file needs another': [NONE, ...SENT, 'upload: is refused as damaged → ready'],
  'an interrupted upload can be tried again, cancelled or given up': [
    NONE,
    ...SENT,
    'upload: gets no answer → interrupted',
    'retry → uploading',
    'cancel → ready',
    ...SENT,
    'upload: gets no answer → interrupted',
    'remove → ready',
  ],
  'on a board a type is required, and then a file': [
    ADDING,
    'choose → ready',
    'saveWithoutFile → ready',
    TYPE,
    'saveWithoutFile → fileMissing',
    'saveWithoutFile → fileMissing',
    'choose → checking',
  ],
  'clearing the type lets the person be saved without a form': [
    ADDING,
    TYPE,
    'saveWithoutFile → fileMissing',
    'chooseType: as none → ready',
    'saveWithoutFile → ready',
  ],
  'the file waits for the new person': [
    ADDING,
    TYPE,
    ...CHECKED,
    'proceed → waiting',
    'remove → ready',
    ...CHECKED,
    'proceed → waiting',
    'personCreated → uploading',
    'upload: succeeds → finished',
  ],
} satisfies Stories;
