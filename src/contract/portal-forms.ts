import * as z from 'zod';
import { FREQUENCIES } from '#domain/diaries/periods.ts';
import { storedDefinition } from '#domain/forms/definition.ts';
import { answersSchema, formContextSchema } from '#domain/submissions/submission.ts';
import { id } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';

const text = z.string().nullable();

/** One period of a diary, or a form that staff assigned. */
const taskSchema = z.object({
  taskId: z.string(),
  name: z.string(),
  /** The form's own title, by language, if it has one. */
  title: z.union([z.string(), z.record(z.string(), z.string())]).nullable(),
  /** These two are null for an assigned form. */
  frequency: z.enum(FREQUENCIES).nullable(),
  opensOn: text,
  dueOn: text,
  /** `grace`: its period is over, but answers that were typed in time are still taken, as late. */
  status: z.enum(['open', 'grace', 'sent', 'closed']),
  sentAt: text,
});
export type Task = z.infer<typeof taskSchema>;

const openTaskSchema = taskSchema.extend({
  /** Null once it is sent or closed. */
  form: z
    .object({ formVersionId: z.string(), json: storedDefinition, context: formContextSchema, answers: answersSchema })
    .nullable(),
});
export type OpenTask = z.infer<typeof openTaskSchema>;

export const listPortalTasks = defineEndpoint({
  name: 'listPortalTasks',
  summary: 'The diaries and forms to fill in, then those sent in the last two weeks',
  method: 'GET',
  path: '/p/forms',
  permission: 'participant',
  output: z.array(taskSchema),
});

export const getPortalTask = defineEndpoint({
  name: 'getPortalTask',
  summary: 'One of them, with its questions',
  method: 'GET',
  path: '/p/forms/:taskId',
  permission: 'participant',
  output: openTaskSchema,
});

export const sendPortalTask = defineEndpoint({
  name: 'sendPortalTask',
  summary: 'Submit all the answers. The same answers again get the same reply, and make no second entry',
  method: 'PUT',
  path: '/p/forms/:taskId',
  permission: 'participant',
  body: z.strictObject({ answers: answersSchema, formVersionId: id.optional() }),
  output: taskSchema,
});
