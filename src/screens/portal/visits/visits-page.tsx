import { IconCalendarPlus, IconVideo } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { OwnVisits } from '#contract/visit-requests.ts';
import { addDays } from '#domain/platform/calendar-date.ts';
import { Button, Card, FailureNotice, Loaded, Notice, PortalPage } from '../parts.tsx';
import { useWithdrawal } from './use-request.ts';
import { useVisits, useVisitWords, type Visit } from './use-visits.ts';

const ANSWERS_SHOWN = 3;
/** An answer is shown this long, or until the day that was asked for. */
const ANSWER_DAYS = 14;

function Upcoming({ visit, mayAsk, today }: { visit: Visit; mayAsk: boolean; today: string }): ReactNode {
  const { t } = useTranslation('portal-visits');
  const words = useVisitWords();
  const { encounterId, start, date, earliestDate, latestDate, contactMethod, staffName, hasMeeting } = visit;
  const hasWindow = earliestDate && latestDate && earliestDate !== latestDate;
  const how = [contactMethod && t(`methods.${contactMethod}`), staffName].filter(Boolean).join(' · ');
  return (
    <Card title={words.name(visit)}>
      <p>
        {start
          ? words.when(visit)
          : hasWindow
            ? t('between', { from: words.day(earliestDate), to: words.day(latestDate) })
            : words.day(date)}
        <br />
        <span className="quiet">{start ? how : t('noTime')}</span>
      </p>
      {hasMeeting && (
        <Link href={`/meeting/${encounterId}`} className="button" data-look={date === today ? 'main' : 'plain'}>
          <IconVideo size={20} aria-hidden /> {t('join')}
        </Link>
      )}
      {mayAsk && (
        <Link href={`/visits/request/${encounterId}`} className="button" data-look="plain">
          {t(start ? 'askOther' : 'suggest')}
        </Link>
      )}
    </Card>
  );
}

function Request({ request, visits }: { request: OwnVisits['requests'][number]; visits: Visit[] }): ReactNode {
  const { t } = useTranslation('portal-visits');
  const words = useVisitWords();
  const { requestId, encounterId, bookedId, state, preferredDate, partOfDay, note, reply } = request;
  const withdrawal = useWithdrawal(requestId);
  const visit = visits.find((one) => one.encounterId === (bookedId ?? encounterId));
  const isStillBooked = visit?.start && visit.state !== 'cancelled';
  return (
    <Card title={encounterId && visit ? t('request.about', { visit: words.name(visit) }) : t('request.further')}>
      <p className="quiet prose">
        {[`${words.day(preferredDate)} · ${t(`parts.${partOfDay}`)}`, note].filter(Boolean).join('\n')}
      </p>
      {state === 'booked' && isStillBooked && (
        <Notice tone="success">{t('request.booked', { when: words.when(visit) })}</Notice>
      )}
      {state === 'booked' && !isStillBooked && <Notice>{t('request.unbooked')}</Notice>}
      {state === 'declined' && (
        <Notice>
          <span className="prose">{t('request.declined', { reply })}</span>
        </Notice>
      )}
      {state === 'withdrawn' && <Notice>{t('request.withdrawn')}</Notice>}
      {state === 'requested' && (
        <>
          <Notice>{t('request.waiting')}</Notice>
          <FailureNotice failure={withdrawal.failure} />
          <Button look="plain" isBusy={withdrawal.isBusy} onClick={withdrawal.send}>
            {t('request.withdraw')}
          </Button>
        </>
      )}
    </Card>
  );
}

function Visits({ own: { visits, requests, mayRequest, timeZone, today } }: { own: OwnVisits }): ReactNode {
  const { t } = useTranslation('portal-visits');
  const words = useVisitWords();
  const upcoming = visits.filter(({ state }) => state === 'scheduled');
  const past = visits.filter((visit) => !upcoming.includes(visit)).toReversed();
  const waiting = requests.filter(({ state }) => state === 'requested');
  const isFresh = ({ preferredDate, answeredAt }: OwnVisits['requests'][number]): boolean =>
    preferredDate >= today || (answeredAt ?? '') >= addDays(today, -ANSWER_DAYS);
  const answered = requests.filter((request) => !waiting.includes(request) && isFresh(request)).slice(0, ANSWERS_SHOWN);
  const mayAsk = (visit: Visit): boolean =>
    mayRequest && !waiting.some(({ encounterId }) => encounterId === visit.encounterId);
  return (
    <>
      {[...waiting, ...answered].map((request) => (
        <Request key={request.requestId} request={request} visits={visits} />
      ))}
      {upcoming.length === 0 && <p className="card quiet">{t('none')}</p>}
      {upcoming.map((visit) => (
        <Upcoming key={visit.encounterId} visit={visit} mayAsk={mayAsk(visit)} today={today} />
      ))}
      {mayRequest && (
        <Link href="/visits/request" className="button" data-look={upcoming.length > 0 ? 'plain' : 'main'}>
          <IconCalendarPlus size={20} aria-hidden /> {t('ask')}
        </Link>
      )}
      {past.length > 0 && (
        <Card title={t('past')}>
          {past.map((visit) => (
            <p key={visit.encounterId}>
              {words.name(visit)} · {t(`states.${visit.state as 'completed' | 'cancelled' | 'missed'}`)}
              <br />
              <span className="quiet">{words.day(visit.date)}</span>
            </p>
          ))}
        </Card>
      )}
      {upcoming.length > 0 && (
        <p className="quiet">{t('zone', { zone: timeZone.split('/').at(-1)?.replaceAll('_', ' ') })}</p>
      )}
    </>
  );
}

export default function VisitsPage(): ReactNode {
  const { t } = useTranslation('portal-visits');
  return (
    <PortalPage title={t('title')}>
      <Loaded query={useVisits()}>{(own) => <Visits own={own} />}</Loaded>
    </PortalPage>
  );
}
