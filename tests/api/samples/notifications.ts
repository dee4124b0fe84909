import type { Samples } from '../contract.test.ts';

export default {
  values: { updateReadStatus: () => ({ notificationIds: [crypto.randomUUID()], read: true, unread: false }) },
} satisfies Samples;
