import * as z from 'zod';
import { label, requiredText } from '../platform/inputs.ts';
import { id } from '../platform/values.ts';

export const MAX_TITLE_LENGTH = 200;
/** Of the HTML, marks included. */
const MAX_CONTENT_LENGTH = 50_000;

export const announcementInput = z.object({
  title: label(MAX_TITLE_LENGTH),
  content: requiredText(MAX_CONTENT_LENGTH, 'Required'),
  /** Written as HTML source, and not in the rich-text editor. */
  isHtml: z.boolean(),
  published: z.boolean(),
  /** The thumbnail: an image stored with `uploadMedia`. */
  imageId: id.nullable(),
});
export type AnnouncementInput = z.infer<typeof announcementInput>;
