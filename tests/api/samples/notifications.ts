import type { Samples } from '../../support/endpoint-samples.ts';

export default {
  values: { updateReadStatus: () => ({ notificationIds: [crypto.randomUUID()], read: true, unread: false }) },
} satisfies Samples;
