import { useState } from 'react';
import { fromPromise, type EventFromLogic, type SnapshotFrom } from 'xstate';
import type { OwnConsent } from '#contract/portal-consent.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { portalConsentMachine } from '#machines/workflows/portal/portal-consent.ts';
import { declineConsent, signConsent } from '#services/portal-consent.ts';
import { useWorkflow } from '../../shared/use-workflow.ts';
import type { FormModel } from '../../survey/form-model.ts';
import { usePortalForm } from '../form/use-portal-form.ts';
import { useMe } from '../use-me.ts';

export type ConsentInForce = NonNullable<OwnConsent['current']>;

interface Signer {
  name: string;
  isRepresentative: boolean;
  relationship: string;
  agrees: boolean;
}
type Gap = 'name' | 'relationship' | 'agrees';

export interface Decision {
  state: SnapshotFrom<typeof portalConsentMachine>;
  send: (event: EventFromLogic<typeof portalConsentMachine>) => void;
  form: FormModel;
  signer: Signer;
  type: (part: Partial<Signer>) => void;
  /** What the signature lacks, once the person has tried to sign. */
  gap: Gap | undefined;
  sign: () => void;
}

function gapIn({ name, isRepresentative, relationship, agrees }: Signer): Gap | undefined {
  if (!name.trim()) return 'name';
  if (isRepresentative && !relationship.trim()) return 'relationship';
  return agrees ? undefined : 'agrees';
}

export function useDecision({ consentVersionId, json }: ConsentInForce): Decision {
  const { today } = useMe();
  const { form, forgetDraft } = usePortalForm(`consent-${consentVersionId}`, json, { today, priorAnswers: {} });
  const [signer, setSigner] = useState<Signer>({ name: '', isRepresentative: false, relationship: '', agrees: false });
  const [hasTried, setHasTried] = useState(false);
  // One id for every try, so that a lost answer cannot make two consents.
  const [consentId] = useState(() => crypto.randomUUID());
  const sendSignature = async (): Promise<void> => {
    try {
      await signConsent({
        consentId,
        consentVersionId,
        answers: form.readAnswers(),
        signerName: signer.name,
        relationship: signer.isRepresentative ? signer.relationship : null,
      });
      forgetDraft();
    } catch (error) {
      form.showServerFaults(failureOf(error).errors ?? []);
      throw error;
    }
  };
  const [state, send] = useWorkflow(
    portalConsentMachine.provide({
      actors: {
        sendSignature: fromPromise(sendSignature),
        sendRefusal: fromPromise(() => declineConsent().then(forgetDraft)),
      },
    }),
  );
  return {
    state,
    send,
    form,
    signer,
    type: (part) => setSigner((typed) => ({ ...typed, ...part })),
    gap: hasTried ? gapIn(signer) : undefined,
    sign: () => {
      setHasTried(true);
      if (form.showFaults() && !gapIn(signer)) send({ type: 'sign' });
    },
  };
}
