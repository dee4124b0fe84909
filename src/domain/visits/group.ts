import * as z from 'zod';
import { label } from '../platform/inputs.ts';

const MAX_GROUP_NAME_LENGTH = 100;
export const MAX_GROUPS_PER_STUDY = 100;
export const MAX_ASSIGNED_AT_ONCE = 1000;

export const groupFieldsSchema = z.object({ name: label(MAX_GROUP_NAME_LENGTH) });

export const groupSchema = z.object({ groupId: z.string(), version: z.number(), name: z.string() });
export type Group = z.infer<typeof groupSchema>;
