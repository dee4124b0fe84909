import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fromPromise, type SnapshotFrom } from 'xstate';
import type { Card } from '#domain/boards/card.ts';
import type { Contact } from '#domain/contacts/contact.ts';
import { logContactMachine } from '#machines/workflows/boards/log-contact.ts';
import { Attempt } from '#services/attempt.ts';
import { logContact } from '#services/contacts.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

const BLANK = { callBackOn: '', note: '' };

export interface LogContact {
  state: SnapshotFrom<typeof logContactMachine>;
  typed: typeof BLANK;
  type: (changes: Partial<typeof BLANK>) => void;
  log: (contact: Contact) => void;
}

export function useLogContact({ studyId, siteId, cardId }: Card, onLogged: () => void): LogContact {
  const { t } = useTranslation('contacts');
  const [typed, setTyped] = useState(BLANK);
  const [attempt] = useState(() => new Attempt());
  const save = fromPromise<void, Contact>(async ({ input }) => {
    const body = { ...input, callBackOn: typed.callBackOn.trim() || null, note: typed.note };
    await logContact({ params: { studyId, siteId, cardId }, body, idempotencyKey: attempt.keyFor(body) });
    attempt.finish();
    setTyped(BLANK);
    toastSuccess(t('logged'));
    onLogged();
  });
  const [state, send] = useWorkflow(logContactMachine.provide({ actors: { save } }));
  return {
    state,
    typed,
    type: (changes) => setTyped({ ...typed, ...changes }),
    log: (contact) => send({ type: 'log', ...contact }),
  };
}
