import { IconLogout, IconMail, IconPhone } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Support } from '#domain/digital/content.ts';
import { Button, Card, FailureNotice, Loaded, PortalPage } from './parts.tsx';
import { useLeave, useStopMessages, useSupport } from './use-content.ts';
import { useMe } from './use-me.ts';

/** Without its extension, which a phone would dial as part of the number. */
const dialled = (phone: string): string => /\+?[\d\s().\-–]{7,}/.exec(phone)?.[0].replace(/[^+\d]/g, '') ?? phone;

function Contacts({ support }: { support: Support }): ReactNode {
  const { t, i18n } = useTranslation('portal');
  const { siteName } = useMe();
  const { contactName, contactPhone, contactEmail } = support;
  const inLanguage = (english: string | null, french: string | null): string | null =>
    i18n.language === 'fr' ? (french ?? english) : (english ?? french);
  const hours = inLanguage(support.hours, support.hoursFr);
  return (
    <>
      <Card title={contactName ?? t('support.team')}>
        {hours && <p className="prose quiet">{hours}</p>}
        {contactPhone && (
          <a className="button" href={`tel:${dialled(contactPhone)}`}>
            <IconPhone size={20} aria-hidden /> {contactPhone}
          </a>
        )}
        {contactEmail && (
          <a
            className="button"
            data-look="plain"
            href={`mailto:${encodeURIComponent(contactEmail).replace('%40', '@')}`}
          >
            <IconMail size={20} aria-hidden /> {contactEmail}
          </a>
        )}
        {!contactPhone && !contactEmail && <p>{t('support.askSite', { site: siteName })}</p>}
      </Card>
      <Card title={t('support.urgent')}>
        <p className="prose">{inLanguage(support.urgentHelp, support.urgentHelpFr) ?? t('support.emergency')}</p>
      </Card>
    </>
  );
}

export default function SupportPage(): ReactNode {
  const { t } = useTranslation('portal');
  const { messagesStopped, organisation } = useMe();
  const stopping = useStopMessages();
  const leaving = useLeave();
  return (
    <PortalPage title={t('support.title')}>
      <Loaded query={useSupport()}>{(support) => <Contacts support={support} />}</Loaded>
      <Card title={t('messages.title')}>
        <output>{t(messagesStopped ? 'messages.stopped' : 'messages.sent')}</output>
        <FailureNotice failure={stopping.failure} />
        <Button look="plain" isBusy={stopping.isBusy} onClick={() => stopping.run(!messagesStopped)}>
          {t(messagesStopped ? 'messages.resume' : 'messages.stop')}
        </Button>
      </Card>
      <FailureNotice failure={leaving.failure} />
      <Button look="plain" isBusy={leaving.isBusy} onClick={() => leaving.run()}>
        <IconLogout size={20} aria-hidden /> {t('support.signOut')}
      </Button>
      {organisation.privacyPolicyUrl && (
        <a href={organisation.privacyPolicyUrl} target="_blank" rel="noopener noreferrer">
          {t('support.privacy')}
        </a>
      )}
    </PortalPage>
  );
}
