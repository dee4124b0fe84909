import { IconCheck, IconFileCheck, IconSignature } from '@tabler/icons-react';
import { Suspense, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Me } from '#contract/portal.ts';
import { inWords } from './format.ts';
import { Card, Notice, PortalPage, Task } from './parts.tsx';
import { useMe, useMeQuery } from './use-me.ts';

const STEPS = ['register', 'review', 'sign', 'confirm'] as const;
const PRESENT_STEP: Partial<Record<Me['dctStatus'], number>> = { ACTIVE: 1, SCHEDULED: 1, REVIEW: 3 };

/** Where someone who has yet to consent stands. */
function Steps({ me: { dctStatus, review, today, timeZone } }: { me: Me }): ReactNode {
  const { t, i18n } = useTranslation('portal');
  const present = PRESENT_STEP[dctStatus];
  if (present === undefined) return null;
  const booking = review && (
    <>
      <span>{inWords(i18n.language, review.start)}</span>
      <span className="quiet">
        {t(review.contactMethod === 'TELEHEALTH' ? 'home.byVideo' : 'home.inPerson')} ·{' '}
        {t('home.siteTime', { place: timeZone.split('/').at(-1)?.replaceAll('_', ' ') })}
      </span>
    </>
  );
  return (
    <Card title={t('home.steps.title')}>
      <ol className="steps">
        {STEPS.map((step, index) => (
          <li key={step} aria-current={index === present ? 'step' : undefined} data-done={index < present || undefined}>
            <span className="step-mark">
              {index < present ? <IconCheck size={16} aria-label={t('home.done')} /> : index + 1}
            </span>
            <span className="task-text">
              <strong>{t(`home.steps.${step}`)}</strong>
              {step === 'review' &&
                index === present &&
                (booking ?? <span className="quiet">{t('home.notBooked')}</span>)}
              {step === 'sign' && index > present && review && review.start.slice(0, 10) <= today && (
                <span className="quiet">{t('home.signAfterReview')}</span>
              )}
              {step === 'confirm' && index === present && <span className="quiet">{t('home.awaitingTeam')}</span>}
            </span>
          </li>
        ))}
      </ol>
    </Card>
  );
}

function consentTaskOf({ dctStatus, consentStatus, review, today, hasLeft }: Me): 'read' | 'sign' | 'renew' | 'kept' {
  if (hasLeft || dctStatus === 'REVIEW') return 'kept';
  if (review && review.start.slice(0, 10) <= today) return 'sign';
  if (consentStatus === 'reconsentDue') return 'renew';
  return consentStatus === 'none' ? 'read' : 'kept';
}

export function HomePage({ tasks }: { tasks: readonly ComponentType[] }): ReactNode {
  const { t } = useTranslation('portal');
  const me = useMe();
  // Coming back to this page asks again where the person stands.
  useMeQuery();
  const task = consentTaskOf(me);
  const isKept = task === 'kept';
  const isOut = me.hasLeft || me.consentStatus === 'withdrawn';
  const consent = (
    <Task
      href="/consent"
      icon={isKept ? IconFileCheck : IconSignature}
      title={t(`home.consent.${task}`)}
      detail={t(`home.consent.${task}Hint`)}
      isDue={!isKept && me.dctStatus !== 'NOT_CONSENTED'}
    />
  );
  return (
    <PortalPage title={t('home.title', { name: me.firstName })} lead={`${me.studyName} · ${me.siteName}`}>
      {isOut && !me.review && <Notice>{t('home.hasLeft')}</Notice>}
      {!isOut && me.dctStatus === 'NOT_CONSENTED' && <Notice>{t('home.notConsented')}</Notice>}
      {!isKept && task !== 'sign' && consent}
      <Suspense>
        {tasks.map((Tasks, index) => (
          <Tasks key={index} />
        ))}
      </Suspense>
      {/* The talk comes before the signature. */}
      {task === 'sign' && consent}
      {!me.hasLeft && <Steps me={me} />}
      {isKept && consent}
      {isKept && !isOut && me.dctStatus === 'CONSENTED' && <p className="quiet">{t('home.takingPart')}</p>}
      {me.messagesStopped && <Notice>{t('home.messagesStopped')}</Notice>}
    </PortalPage>
  );
}
