import * as z from 'zod';

export const CONTACT_METHODS = ['CALL', 'VOICEMAIL', 'EMAIL', 'TEXT'] as const;
export const CONTACT_OUTCOMES = ['REACHED', 'NO_ANSWER', 'WRONG_NUMBER', 'LEFT_MESSAGE', 'SENT', 'RECEIVED'] as const;

export const contactSchema = z.object({ method: z.enum(CONTACT_METHODS), outcome: z.enum(CONTACT_OUTCOMES) });
export type Contact = z.infer<typeof contactSchema>;

/** `RECEIVED` is the person contacting us. */
export const OUTCOMES_OF: Record<Contact['method'], readonly Contact['outcome'][]> = {
  CALL: ['REACHED', 'NO_ANSWER', 'WRONG_NUMBER', 'RECEIVED'],
  VOICEMAIL: ['LEFT_MESSAGE', 'RECEIVED'],
  EMAIL: ['SENT', 'RECEIVED'],
  TEXT: ['SENT', 'RECEIVED'],
};

/** Why staff may not reach out to someone. What the person, or their family, sends can always be logged. */
export function obstacleToContact(person: {
  doNotContact: boolean;
  deceased: boolean;
}): 'DoNotContact' | 'PersonDeceased' | undefined {
  if (person.deceased) return 'PersonDeceased';
  return person.doNotContact ? 'DoNotContact' : undefined;
}
