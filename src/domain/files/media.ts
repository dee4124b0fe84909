export const MEGABYTE = 1024 * 1024;

/** What a public page can show. Every current browser displays these types. */
export const MEDIA = {
  image: {
    maxMegabytes: 5,
    types: [
      'image/png',
      'image/apng',
      'image/jpeg',
      'image/gif',
      'image/webp',
      'image/avif',
      'image/svg+xml',
      'image/x-icon',
    ],
  },
  video: { maxMegabytes: 100, types: ['video/mp4', 'video/x-m4v', 'video/webm', 'video/quicktime'] },
} as const;
export type MediaKind = keyof typeof MEDIA;

export const isMedia = (kind: MediaKind, contentType: string): boolean =>
  (MEDIA[kind].types as readonly string[]).includes(contentType);

export const mediaAddress = (fileId: string): string => `/api/public/media/${fileId}`;
