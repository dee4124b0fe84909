import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, FailureNotice, Notice, PortalPage } from '../parts.tsx';
import { useEntry, type Entry } from './use-entry.ts';

const MONTHS = Array.from({ length: 12 }, (_, index) => String(index + 1).padStart(2, '0'));

/** Three parts, with the month by name: 03/09 is two different days in Canada. */
function BirthDateForm({ entry: { state, birthDate, type, isNoDate, submit } }: { entry: Entry }): ReactNode {
  const { t, i18n } = useTranslation(['portal', 'common']);
  const monthName = new Intl.DateTimeFormat(i18n.language, { month: 'long', timeZone: 'UTC' });
  const digits = (part: 'day' | 'year', length: number): ReactNode => (
    <label className="field">
      {t(`enter.${part}`)}
      <input
        inputMode="numeric"
        autoComplete={`bday-${part}`}
        maxLength={length}
        aria-invalid={isNoDate}
        value={birthDate[part]}
        onChange={({ target }) => type({ [part]: target.value })}
      />
    </label>
  );
  return (
    <form
      className="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <fieldset className="birth-date">
        <legend>{t('enter.birthDate')}</legend>
        {digits('day', 2)}
        <label className="field">
          {t('enter.month')}
          <select
            autoComplete="bday-month"
            aria-invalid={isNoDate}
            value={birthDate.month}
            onChange={({ target }) => type({ month: target.value })}
          >
            <option value="">—</option>
            {MONTHS.map((month) => (
              <option key={month} value={month}>
                {monthName.format(new Date(`2000-${month}-01`))}
              </option>
            ))}
          </select>
        </label>
        {digits('year', 4)}
      </fieldset>
      {isNoDate ? <Notice tone="error">{t('enter.noDate')}</Notice> : <FailureNotice failure={state.context.failure} />}
      <Button type="submit" isBusy={!state.matches('asking')}>
        {t('common:continue')}
      </Button>
    </form>
  );
}

export function EntryPage(props: { link: string; hasEnded: boolean; onEntered: () => void }): ReactNode {
  const { t } = useTranslation('portal');
  const entry = useEntry(props.link, props.onEntered);
  const { state } = entry;
  if (state.matches('unusable'))
    return (
      <PortalPage title={t('enter.unusable')}>
        <FailureNotice failure={state.context.failure} />
      </PortalPage>
    );
  if (state.matches('renewed'))
    return (
      <PortalPage title={t('enter.renewed')}>
        <Notice tone="success">{t('enter.renewedHint')}</Notice>
      </PortalPage>
    );
  if (state.matches('expired') || state.matches('renewing'))
    return (
      <PortalPage title={t('enter.expired')} lead={t('enter.expiredHint')}>
        <FailureNotice failure={state.context.failure} />
        <Button isBusy={state.matches('renewing')} onClick={entry.renew}>
          {t('enter.renew')}
        </Button>
      </PortalPage>
    );
  return (
    <PortalPage title={t('enter.title')} lead={t('enter.hint')}>
      {props.hasEnded && <Notice>{t('enter.ended')}</Notice>}
      <BirthDateForm entry={entry} />
    </PortalPage>
  );
}

export function NoLinkPage({ hasEnded }: { hasEnded: boolean }): ReactNode {
  const { t } = useTranslation('portal');
  return <PortalPage title={t(hasEnded ? 'enter.signedOut' : 'enter.title')} lead={t('enter.noLink')} />;
}
