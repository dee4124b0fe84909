import { Anchor, Group, Skeleton, Text } from '@mantine/core';
import { useLayoutEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PublicFace } from '#domain/organisation/public-face.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { PublicPage } from '#ui/public-page.tsx';

interface PublicFrameProps {
  organisation: PublicFace;
  title: string;
  lead?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

export function PublicFrame({ organisation, ...page }: PublicFrameProps): ReactNode {
  const { t } = useTranslation('studies');
  const { faviconFile, theme } = organisation;
  useLayoutEffect(() => {
    if (faviconFile) document.querySelector('link[rel=icon]')?.setAttribute('href', faviconFile);
  }, [faviconFile]);
  const links = (['termsOfUseUrl', 'privacyPolicyUrl'] as const).map((link) => {
    const href = organisation[link];
    return (
      href && (
        <Anchor key={link} href={href} rel="noreferrer" size="sm">
          {t(`public.${link}`)}
        </Anchor>
      )
    );
  });
  return (
    <PublicPage
      wide
      owner={organisation.name}
      logo={organisation.logoFile}
      colours={theme.navigation}
      footer={<Group>{links}</Group>}
      {...page}
    />
  );
}

interface PendingPageProps {
  error: Error | null;
  onRetry: () => unknown;
  /** These two are for a page that is not about a study. */
  title?: string;
  goneHint?: string;
}

/** A public page before it has loaded, or when it cannot. */
export function PendingPage({ error, onRetry, title, goneHint }: PendingPageProps): ReactNode {
  const { t } = useTranslation('studies');
  const isGone = error !== null && failureOf(error).status === 404;
  return (
    <PublicPage wide title={title ?? t(isGone ? 'public.gone' : 'title')}>
      {isGone && <Text size="md">{goneHint ?? t('public.goneHint')}</Text>}
      {error ? !isGone && <LoadFailed error={error} onRetry={onRetry} /> : <Skeleton h={320} aria-busy />}
    </PublicPage>
  );
}
