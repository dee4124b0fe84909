import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useParams } from 'wouter';
import type { OwnVisits } from '#contract/visit-requests.ts';
import { addDays } from '#domain/platform/calendar-date.ts';
import { CONTACT_METHODS, type ContactMethod } from '#domain/visits/encounter.ts';
import {
  MAX_REQUEST_DAYS_AHEAD,
  MAX_REQUEST_TEXT_LENGTH,
  PARTS_OF_DAY,
  type PartOfDay,
} from '#domain/visits/request.ts';
import { Button, FailureNotice, Loaded, Notice, PortalPage } from '../parts.tsx';
import { useRequest } from './use-request.ts';
import { useVisits, useVisitWords } from './use-visits.ts';

function RequestForm({ own: { visits, today }, encounterId }: { own: OwnVisits; encounterId?: string }): ReactNode {
  const { t } = useTranslation('portal-visits');
  const words = useVisitWords();
  const [, navigate] = useLocation();
  const visit = visits.find((one) => one.encounterId === encounterId);
  const { wish, change, send, isBusy, failure } = useRequest(
    { encounterId, preferredDate: '', partOfDay: 'ANY', contactMethod: visit?.contactMethod ?? 'IN_CLINIC', note: '' },
    () => navigate('/visits', { replace: true }),
  );
  return (
    <form
      className="card stack"
      onSubmit={(submission) => {
        submission.preventDefault();
        send();
      }}
    >
      {visit && <h2>{words.name(visit)}</h2>}
      {visit?.start && <p className="quiet">{t('form.staysBooked', { when: words.when(visit) })}</p>}
      {visit?.earliestDate && visit.latestDate && (
        <p className="quiet">
          {t('form.window', { from: words.day(visit.earliestDate), to: words.day(visit.latestDate) })}
        </p>
      )}
      <label className="field">
        {t('form.day')}
        <input
          type="date"
          required
          min={today}
          max={addDays(today, MAX_REQUEST_DAYS_AHEAD)}
          value={wish.preferredDate}
          onChange={({ target }) => change({ preferredDate: target.value })}
        />
      </label>
      <label className="field">
        {t('form.part')}
        <select value={wish.partOfDay} onChange={({ target }) => change({ partOfDay: target.value as PartOfDay })}>
          {PARTS_OF_DAY.map((part) => (
            <option key={part} value={part}>
              {t(`parts.${part}`)}
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        {t('form.method')}
        <select
          value={wish.contactMethod}
          onChange={({ target }) => change({ contactMethod: target.value as ContactMethod })}
        >
          {CONTACT_METHODS.map((method) => (
            <option key={method} value={method}>
              {t(`methods.${method}`)}
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        {t('form.note')}
        <textarea
          rows={3}
          maxLength={MAX_REQUEST_TEXT_LENGTH}
          value={wish.note}
          onChange={({ target }) => change({ note: target.value })}
        />
      </label>
      <Notice>{t('form.notUrgent')}</Notice>
      <FailureNotice failure={failure} />
      <Button type="submit" isBusy={isBusy}>
        {t('form.send')}
      </Button>
    </form>
  );
}

export default function RequestPage(): ReactNode {
  const { t } = useTranslation('portal-visits');
  const { encounterId } = useParams<{ encounterId?: string }>();
  return (
    <PortalPage title={t(encounterId ? 'suggest' : 'ask')} back="/visits">
      <Loaded query={useVisits()}>{(own) => <RequestForm own={own} encounterId={encounterId} />}</Loaded>
    </PortalPage>
  );
}
