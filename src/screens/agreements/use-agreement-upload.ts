import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { fromPromise, type ActorRefFrom, type EventFromLogic, type SnapshotFrom } from 'xstate';
import type { Agreement } from '#domain/agreements/agreement.ts';
import { cleanFileName } from '#domain/files/file-name.ts';
import { agreementUploadMachine } from '#machines/workflows/participants/agreement-upload.ts';
import { checkAgreementFile, storeAgreement } from '#services/agreements.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

type Machine = typeof agreementUploadMachine;

export interface AgreementUpload {
  state: SnapshotFrom<Machine>;
  send: (event: EventFromLogic<Machine>) => void;
  actor: ActorRefFrom<Machine>;
  fileName: string;
  percent: number;
  choose: (file: File) => void;
  acceptName: () => void;
}

/** Every try of one choice has the same key and replaces the same form, so the server acts once. */
class Choice {
  file = new File([], '');
  key = '';
  replaced: Agreement | undefined;

  take(file: File, replaced: Agreement | undefined): void {
    Object.assign(this, { file, replaced, key: crypto.randomUUID() });
  }
}

interface Target {
  /** Asked only when the file is sent, because a new person has no id before then. */
  participantId: () => string;
  isNewPerson?: boolean;
  stored?: Agreement;
}

export function useAgreementUpload({ participantId, isNewPerson = false, stored }: Target): AgreementUpload {
  const { t } = useTranslation('agreements');
  const [path] = useLocation();
  const [chosen] = useState(() => new Choice());
  const [fileName, setFileName] = useState('');
  const [percent, setPercent] = useState(0);
  const [state, send, actor] = useWorkflow(
    agreementUploadMachine.provide({
      actors: {
        check: fromPromise(() => checkAgreementFile(chosen.file)),
        upload: fromPromise(async ({ input, signal }) => {
          setPercent(0);
          await storeAgreement(participantId(), input.type, chosen.replaced, {
            file: chosen.file,
            idempotencyKey: chosen.key,
            signal,
            onUploadProgress: ({ progress = 0 }) => setPercent(Math.round(progress * 100)),
          });
          toastSuccess(t(chosen.replaced ? 'replaced' : 'uploaded'));
        }),
      },
    }),
    {
      input: {
        isNewPerson,
        isOnBoard: /^\/(recruitment|trial-board)/.test(path),
        storedType: stored?.participantContactAgreementType ?? null,
      },
    },
  );
  const take = (file: File, type: 'choose' | 'acceptName'): void => {
    if (!state.can({ type })) return;
    chosen.take(file, stored);
    setFileName(file.name);
    send({ type });
  };
  return {
    state,
    send,
    actor,
    fileName,
    percent,
    choose: (file) => take(file, 'choose'),
    acceptName: () => take(new File([chosen.file], cleanFileName(chosen.file.name)), 'acceptName'),
  };
}
