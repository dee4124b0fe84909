import {
  Anchor,
  Button,
  Divider,
  Group,
  NativeSelect,
  Stack,
  Switch,
  Text,
  useMantineColorScheme,
} from '@mantine/core';
import { IconLogout } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { FEEDBACK_KINDS, type FeedbackKind } from '#domain/organisation/feedback.ts';
import { BASE_PATH } from '#domain/session/own-page.ts';
import { chooseLanguage, LANGUAGES, type Language } from '#i18n/i18n.ts';
import { MAY_INSPECT, OPEN_INSPECTOR } from '../inspector/routes.ts';
import { useRoleLabel } from '../roles/use-role-label.ts';
import { useKeepsPasswords } from '../session/use-deployment.ts';
import { useAccount } from '../session/use-account.ts';
import { useFeature } from '../session/use-feature.ts';
import { useOnCall } from '../session/use-on-call.ts';
import { useOrganisation } from '../session/use-organisation.ts';
import { sendToSession } from '../session/use-session.ts';

/** Each in its own words, whatever the current language. */
const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', fr: 'Français' };

/** A full load, so that nothing of one organisation is left in memory in the next. */
const openOrganisation = (orgId: string): void => location.assign(`${BASE_PATH}/?orgId=${orgId}`);

interface AccountSettingsProps {
  onClose: () => void;
  onNavigate: () => void;
  onFeedback: (kind: FeedbackKind) => void;
}

export default function AccountSettings({ onClose, onNavigate, onFeedback }: AccountSettingsProps): ReactNode {
  const { t, i18n } = useTranslation('shell');
  const { fullName, email, roleName, orgId, organisations, may } = useAccount();
  const { name, termsOfUseUrl, privacyPolicyUrl } = useOrganisation();
  const offersLanguages = useFeature('language-selector');
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const roleLabel = useRoleLabel();
  const hasPassword = useKeepsPasswords();
  const [onCall, setOnCall] = useOnCall();
  const leave = (): void => {
    onClose();
    onNavigate();
  };
  return (
    <Stack gap="sm">
      <div style={{ overflowWrap: 'anywhere' }}>
        <Text fw={600}>{fullName}</Text>
        <Text size="xs" c="dimmed">
          {email}
        </Text>
        <Text size="xs" c="dimmed">
          {roleLabel(roleName)} · {name}
        </Text>
      </div>
      <Divider />
      {organisations.length > 1 && (
        <NativeSelect
          label={t('account.organisation')}
          value={orgId}
          data={organisations.map((one) => ({ value: one.orgId, label: one.name }))}
          onChange={({ target }) => openOrganisation(target.value)}
        />
      )}
      {offersLanguages && (
        <NativeSelect
          label={t('account.language')}
          value={i18n.language}
          data={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
          onChange={({ target }) => void chooseLanguage(target.value as Language)}
        />
      )}
      <Switch
        label={t('account.darkMode')}
        checked={colorScheme === 'dark'}
        onChange={({ target }) => setColorScheme(target.checked ? 'dark' : 'light')}
      />
      <Switch
        label={t('account.onCall')}
        description={t('account.onCallEffect')}
        checked={onCall}
        onChange={({ target }) => setOnCall(target.checked)}
      />
      {hasPassword && (
        <Button component="a" href={`${BASE_PATH}/change-password`} variant="default" size="xs">
          {t('account.changePassword')}
        </Button>
      )}
      {may(MAY_INSPECT) && (
        <Button
          variant="default"
          size="xs"
          onClick={() => {
            leave();
            dispatchEvent(new Event(OPEN_INSPECTOR));
          }}
        >
          {t('account.inspect')}
        </Button>
      )}
      <Group gap="xs" grow preventGrowOverflow={false}>
        {FEEDBACK_KINDS.map((kind) => (
          <Button
            key={kind}
            variant="default"
            size="xs"
            px="xs"
            onClick={() => {
              leave();
              onFeedback(kind);
            }}
          >
            {t(`account.${kind}`)}
          </Button>
        ))}
      </Group>
      {(
        [
          ['termsOfUse', termsOfUseUrl],
          ['privacyPolicy', privacyPolicyUrl],
        ] as const
      ).map(
        ([document, href]) =>
          href && (
            <Anchor key={document} href={href} target="_blank" rel="noreferrer" size="xs">
              {t(`account.${document}`)}
            </Anchor>
          ),
      )}
      <Divider />
      <Group justify="space-between" gap="xs">
        <Button
          variant="default"
          size="xs"
          leftSection={<IconLogout size={16} aria-hidden />}
          onClick={() => sendToSession({ type: 'signOut' })}
        >
          {t('account.signOut')}
        </Button>
        <Anchor component={Link} href="/version" size="xs" c="dimmed" onClick={leave}>
          {t('version.frontEnd', { version: String(import.meta.env.VITE_APP_VERSION) })}
        </Anchor>
      </Group>
    </Stack>
  );
}
