import * as z from 'zod';
import { requiredText } from '../platform/inputs.ts';

export const FEEDBACK_KINDS = ['bug', 'feedback'] as const;
export type FeedbackKind = (typeof FEEDBACK_KINDS)[number];

export const MAX_FEEDBACK_PER_HOUR = 10;

export const feedbackFieldsSchema = z.strictObject({ message: requiredText(4000, 'Required') });
