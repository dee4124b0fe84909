import { MEGABYTE } from './media.ts';

export const MAX_ATTACHMENT_MEGABYTES = 100;
export const MAX_VIEWED_PDF_MEGABYTES = 50;

const OFFICE = 'application/vnd.openxmlformats-officedocument';
const OPEN_DOCUMENT = 'application/vnd.oasis.opendocument';

/** What can be attached, with the endings that each type's name may have. The first is the usual one. */
export const DOCUMENT_TYPES: Readonly<Record<string, readonly string[]>> = {
  'application/pdf': ['pdf'],
  'application/msword': ['doc'],
  'application/rtf': ['rtf', 'doc'],
  'application/vnd.ms-excel': ['xls'],
  [`${OFFICE}.wordprocessingml.document`]: ['docx'],
  [`${OFFICE}.spreadsheetml.sheet`]: ['xlsx'],
  [`${OFFICE}.presentationml.presentation`]: ['pptx'],
  [`${OPEN_DOCUMENT}.text`]: ['odt'],
  [`${OPEN_DOCUMENT}.spreadsheet`]: ['ods'],
  'text/plain': ['txt'],
  'text/csv': ['csv'],
  'image/png': ['png'],
  'image/apng': ['png'],
  'image/jpeg': ['jpg', 'jpeg', 'jfif'],
  'image/gif': ['gif'],
  'image/webp': ['webp'],
  'image/avif': ['avif'],
  'image/heic': ['heic'],
  'image/tiff': ['tif', 'tiff'],
  'video/mp4': ['mp4'],
  'video/x-m4v': ['m4v'],
  'video/quicktime': ['mov'],
  'video/webm': ['webm'],
  'video/vnd.avi': ['avi'],
  'video/mpeg': ['mpeg', 'mpg'],
  'video/MP1S': ['mpeg', 'mpg'],
  'video/MP2P': ['mpeg', 'mpg'],
};

export const DOCUMENT_ENDINGS = [...new Set(Object.values(DOCUMENT_TYPES).flat())];
export const DOCUMENT_ACCEPT = DOCUMENT_ENDINGS.map((ending) => `.${ending}`).join(',');

export const endingOf = (name: string): string => /\.([^.]*)$/.exec(name)?.[1]?.toLowerCase() ?? '';

export interface FileFacts {
  name: string;
  contentType: string;
  size: number;
}

/** How the viewer shows a type. Undefined if browsers cannot. */
export function viewedAs(contentType: string): 'pdf' | 'image' | 'video' | undefined {
  if (contentType === 'application/pdf') return 'pdf';
  if (/^image\/(a?png|jpeg|gif|webp|avif)$/.test(contentType)) return 'image';
  return /^video\/(mp4|x-m4v|quicktime|webm)$/.test(contentType) ? 'video' : undefined;
}

export function isViewable({ contentType, size }: Omit<FileFacts, 'name'>): boolean {
  const kind = viewedAs(contentType);
  return kind === 'pdf' ? size <= MAX_VIEWED_PDF_MEGABYTES * MEGABYTE : kind !== undefined;
}
