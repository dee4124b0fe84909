import * as z from 'zod';
import { inAnyRole } from '#domain/access/permissions.ts';
import { MAX_NOTE_LENGTH, MAY_CHANGE_CARDS, MAY_VIEW_BOARD } from '#domain/boards/enrolment.ts';
import { contactSchema, OUTCOMES_OF } from '#domain/contacts/contact.ts';
import { MAY_STOP_CONTACT } from '#domain/contacts/rights.ts';
import { calendarDate } from '#domain/platform/calendar-date.ts';
import { failsWith } from '#domain/platform/faults.ts';
import { pageOf, pagingFields } from '#domain/platform/paging.ts';
import { defineEndpoint } from './endpoint.ts';

const BOARD = '/org/:orgId/study/:studyId/study-site/:siteId/recruitment';
const PERSON = '/org/:orgId/participant/:participantId';
const text = z.string().nullable();
const note = z.string().trim().max(MAX_NOTE_LENGTH);

const loggedContactSchema = contactSchema.extend({
  contactId: z.string(),
  time: z.string(),
  userId: text,
  userName: text,
  isWithdrawn: z.boolean(),
  /** These are null for a study that the caller may not see. */
  studyId: text,
  siteId: text,
  studyName: text,
  callBackOn: text,
  note: text,
});
export type LoggedContact = z.infer<typeof loggedContactSchema>;

export const listContacts = defineEndpoint({
  name: 'listContacts',
  summary: 'Every contact with a person, about any study, newest first',
  method: 'GET',
  path: `${PERSON}/contacts`,
  permission: inAnyRole('PARTICIPANTS:VIEW', 'SCREENING:VIEW'),
  query: z.object(pagingFields),
  output: pageOf(loggedContactSchema),
});

export const logContact = defineEndpoint({
  name: 'logContact',
  summary: "Record a call, voicemail, e-mail or text. Its call-back date, or none, replaces the card's",
  method: 'POST',
  path: `${BOARD}/card/:cardId/contacts`,
  permission: MAY_CHANGE_CARDS,
  body: contactSchema
    .extend({ callBackOn: calendarDate.nullish(), note: note.nullish() })
    .strict()
    .refine(({ method, outcome }) => OUTCOMES_OF[method].includes(outcome), {
      ...failsWith('ValueInvalid'),
      path: ['outcome'],
    }),
  output: z.object({ contactId: z.string() }),
  status: 201,
});

export const withdrawContact = defineEndpoint({
  name: 'withdrawContact',
  summary: 'Mark a contact as entered in error. It stays in the log. Another person’s needs Own on Screening',
  method: 'DELETE',
  path: `${BOARD}/contacts/:contactId`,
  permission: MAY_CHANGE_CARDS,
  output: z.null(),
});

export const setDoNotContact = defineEndpoint({
  name: 'setDoNotContact',
  summary: 'Record that a person asked not to be contacted. Lifting it needs Own on Participants, and a reason',
  method: 'PUT',
  path: `${PERSON}/do-not-contact`,
  permission: MAY_STOP_CONTACT,
  body: z
    .strictObject({ doNotContact: z.boolean(), reason: note.optional() })
    .refine(({ doNotContact, reason }) => doNotContact || reason, { ...failsWith('Required'), path: ['reason'] }),
  output: z.object({ doNotContact: z.boolean() }),
});

export const listCardOwners = defineEndpoint({
  name: 'listCardOwners',
  summary: "The staff who can own this board's cards",
  method: 'GET',
  path: `${BOARD}/owners`,
  permission: MAY_VIEW_BOARD,
  output: z.array(z.object({ userId: z.string(), name: z.string() })),
});
