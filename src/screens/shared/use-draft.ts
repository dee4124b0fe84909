import { useDebouncedCallback } from '@mantine/hooks';
import { useSuspenseQuery, type UseSuspenseQueryOptions } from '@tanstack/react-query';
import { discardDraft, draftQuery, saveDraft } from '#services/drafts.ts';

const SAVE_AFTER_MS = 800;

export interface Draft {
  /** What the server held when the form opened. */
  restored: Record<string, unknown> | null;
  /** Null when nothing is left to keep. */
  keep: (content: Record<string, unknown> | null) => void;
  discard: () => void;
}

/** Unsaved typing lives on the server, never in the browser's storage, and returns after an idle sign-out. */
export function useDraft(name: string): Draft {
  const { data: restored } = useSuspenseQuery(draftQuery(name) as UseSuspenseQueryOptions<Draft['restored']>);
  const keep = useDebouncedCallback(
    (content: Draft['restored']) => (content ? saveDraft(name, content) : discardDraft(name)),
    {
      delay: SAVE_AFTER_MS,
      flushOnUnmount: true,
    },
  );
  return {
    restored,
    keep,
    discard: () => {
      keep.cancel();
      discardDraft(name);
    },
  };
}
