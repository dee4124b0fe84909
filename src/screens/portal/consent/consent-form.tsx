import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_SIGNER_LENGTH } from '#domain/consent/consent.ts';
import { useModelPage } from '../form/use-model-page.ts';
import { PortalForm } from '../form/portal-form.tsx';
import { Button, Card, FailureNotice, Notice } from '../parts.tsx';
import { useDecision, type ConsentInForce, type Decision } from './use-decision.ts';

function Signature({ decision: { state, signer, type, gap, sign } }: { decision: Decision }): ReactNode {
  const { t } = useTranslation('portal');
  const isLocked = !state.matches('reading');
  const line = (field: 'name' | 'relationship'): ReactNode => (
    <label className="field">
      {t(`consent.${field}`)}
      <input
        autoComplete="off"
        maxLength={MAX_SIGNER_LENGTH}
        readOnly={isLocked}
        aria-invalid={gap === field}
        value={signer[field]}
        onChange={({ target }) => type({ [field]: target.value })}
      />
    </label>
  );
  const tick = (field: 'isRepresentative' | 'agrees'): ReactNode => (
    <label className="choice">
      <input
        type="checkbox"
        disabled={isLocked}
        checked={signer[field]}
        onChange={({ target }) => type({ [field]: target.checked })}
      />
      {t(`consent.${field}`)}
    </label>
  );
  return (
    <Card title={t('consent.signature')}>
      {line('name')}
      {tick('isRepresentative')}
      {signer.isRepresentative && line('relationship')}
      {tick('agrees')}
      {gap && <Notice tone="error">{t(`consent.gaps.${gap}`)}</Notice>}
      <FailureNotice failure={state.context.failure} />
      <Button isBusy={state.matches('signing')} disabled={isLocked} onClick={sign}>
        {t('consent.sign')}
      </Button>
    </Card>
  );
}

function Refusal({ decision: { state, send } }: { decision: Decision }): ReactNode {
  const { t } = useTranslation('portal');
  const isBusy = state.matches('declining');
  if (!isBusy && !state.matches('asking'))
    return (
      <Button look="danger" disabled={!state.can({ type: 'decline' })} onClick={() => send({ type: 'decline' })}>
        {t('consent.decline')}
      </Button>
    );
  return (
    <Card title={t('consent.declineTitle')}>
      <p>{t('consent.declineHint')}</p>
      <Button look="danger" isBusy={isBusy} onClick={() => send({ type: 'confirm' })}>
        {t('consent.declineConfirm')}
      </Button>
      <Button look="plain" ref={focusOnce} disabled={isBusy} onClick={() => send({ type: 'cancel' })}>
        {t('consent.keepReading')}
      </Button>
    </Card>
  );
}

function focusOnce(button: HTMLButtonElement | null): void {
  button?.focus();
}

interface ConsentFormProps {
  current: ConsentInForce;
  maySign: boolean;
  mayDecline: boolean;
}

export default function ConsentForm({ current, maySign, mayDecline }: ConsentFormProps): ReactNode {
  const decision = useDecision(current);
  const { form, state } = decision;
  // As on paper, the signature comes at the end.
  const showsSignature = useModelPage(form).isLast && maySign;
  return (
    <>
      <PortalForm form={form} readOnly={!maySign || !state.matches('reading')} />
      {showsSignature ? <Signature decision={decision} /> : <FailureNotice failure={state.context.failure} />}
      {mayDecline && <Refusal decision={decision} />}
    </>
  );
}
