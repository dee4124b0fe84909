import { IconDownload } from '@tabler/icons-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OwnConsent } from '#contract/portal-consent.ts';
import { inWords } from '../format.ts';
import { Button, Card, FailureNotice, Loaded, Loading, Notice, PortalPage } from '../parts.tsx';
import { useMe } from '../use-me.ts';
import { useConsentCopy, useOwnConsent } from './use-own-consent.ts';

const ConsentForm = lazy(() => import('./consent-form.tsx'));

function Copy({ consent }: { consent: OwnConsent['consents'][number] }): ReactNode {
  const { t, i18n } = useTranslation('portal');
  const { consentId, versionLabel, method, consentedOn, withdrawnOn } = consent;
  const saving = useConsentCopy(consentId);
  return (
    <Card title={t('consent.version', { label: versionLabel })}>
      <p className="quiet">
        {t(`consent.signed.${method}`, { date: inWords(i18n.language, consentedOn) })}{' '}
        {withdrawnOn && t('consent.withdrawn', { date: inWords(i18n.language, withdrawnOn) })}
      </p>
      <FailureNotice failure={saving.failure} />
      {method === 'electronic' && (
        <Button look="plain" isBusy={saving.isBusy} onClick={() => saving.run()}>
          <IconDownload size={20} aria-hidden /> {t('consent.copy')}
        </Button>
      )}
    </Card>
  );
}

function Consent({ own }: { own: OwnConsent }): ReactNode {
  const { t, i18n } = useTranslation('portal');
  const { review, consentStatus, hasLeft } = useMe();
  const { current, maySign, mayDecline, declinedAt, consents } = own;
  const isWaiting = consents.some(({ state }) => state === 'signed');
  const isSettled = isWaiting || hasLeft || (consentStatus === 'given' && !maySign);
  const hasDeclined = declinedAt !== null && !maySign && !review && !isSettled;
  const toRead = isSettled ? null : current;
  return (
    <>
      {isWaiting && <Notice tone="success">{t('consent.thanks')}</Notice>}
      {hasDeclined && <Notice>{t('consent.declined')}</Notice>}
      {!current && !isSettled && <Notice>{t('consent.none')}</Notice>}
      {toRead && !maySign && !hasDeclined && (
        <Notice>
          {review
            ? t('consent.signFrom', { date: inWords(i18n.language, review.start.slice(0, 10)) })
            : t('consent.signLater')}
        </Notice>
      )}
      {toRead?.summary && consents.length > 0 && (
        <Card title={t('consent.changes')}>
          <p className="prose">{toRead.summary}</p>
        </Card>
      )}
      {toRead && (
        <Suspense fallback={<Loading />}>
          <p className="quiet">
            {t('consent.version', { label: toRead.label })} · {inWords(i18n.language, toRead.versionDate)}
          </p>
          <ConsentForm
            key={`${toRead.consentVersionId} ${declinedAt}`}
            current={toRead}
            maySign={maySign}
            mayDecline={mayDecline}
          />
        </Suspense>
      )}
      {consents.map((consent) => (
        <Copy key={consent.consentId} consent={consent} />
      ))}
      {consentStatus === 'given' && !hasLeft && <p className="quiet">{t('consent.mayWithdraw')}</p>}
    </>
  );
}

export default function ConsentPage(): ReactNode {
  const { t } = useTranslation('portal');
  const query = useOwnConsent();
  // The outcome of a decision is at the top, and the buttons at the bottom.
  const outcome = `${query.data?.consents.length} ${query.data?.declinedAt}`;
  return (
    <PortalPage key={outcome} title={t('consent.title')} back="/">
      <Loaded query={query}>{(own) => <Consent own={own} />}</Loaded>
    </PortalPage>
  );
}
