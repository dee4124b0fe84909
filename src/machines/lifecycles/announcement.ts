import { setup } from 'xstate';

/** Staff read an announcement, on their dashboard or by e-mail, only while it is published. */
export const announcementLifecycle = setup({
  types: { events: {} as { type: 'publish' } | { type: 'unpublish' } | { type: 'email' } | { type: 'delete' } },
}).createMachine({
  id: 'announcement',
  initial: 'draft',
  states: {
    draft: { on: { publish: 'published', delete: 'deleted' } },
    published: { on: { email: 'published', unpublish: 'draft' } },
    deleted: { type: 'final' },
  },
});
