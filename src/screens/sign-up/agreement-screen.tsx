import { Alert, Skeleton, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { failureOf, isRefusal } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useLinkToken } from '../accounts/use-link-token.ts';
import { PendingPage, PublicFrame } from '../studies/public/public-frame.tsx';
import { SignUpForm, Thanks } from './sign-up-form.tsx';
import { useAgreementPage } from './use-sign-up-pages.ts';

function AgreementPage({ customUrl, token }: { customUrl: string; token: string }): ReactNode {
  const { t } = useTranslation('sign-up');
  const { page, link, flow } = useAgreementPage(customUrl, token);
  if (!page.data)
    return (
      <PendingPage
        title={t('agreement.title')}
        goneHint={t('agreement.gone')}
        error={page.error}
        onRetry={page.refetch}
      />
    );
  const { organisation, statement, sites } = page.data;
  const content = (): ReactNode => {
    if (flow.isSent) return <Thanks>{t('agreement.sent', { name: organisation.name })}</Thanks>;
    if (!statement || (!token && sites.length === 0)) return <Text size="md">{t('agreement.gone')}</Text>;
    if (link.error && isRefusal(failureOf(link.error)))
      return (
        <Alert color="orange">
          {describeFailure({
            code: failureOf(link.error).code === 'AgreementLinkUsed' ? 'AgreementLinkUsed' : 'AgreementLinkExpired',
          })}
        </Alert>
      );
    if (link.error) return <LoadFailed error={link.error} onRetry={link.refetch} />;
    if (link.isLoading) return <Skeleton h={320} aria-busy />;
    const firstName = link.data?.firstName;
    return (
      <>
        <Text size="md">
          {firstName && t('agreement.hello', { firstName })}{' '}
          {t(token ? 'agreement.personal' : 'agreement.lead', { name: organisation.name })}
        </Text>
        <SignUpForm flow={flow} goal="agreement" />
      </>
    );
  };
  return (
    <PublicFrame organisation={organisation} title={t('agreement.title')} wide={false}>
      {content()}
    </PublicFrame>
  );
}

export default function AgreementScreen(): ReactNode {
  const token = useLinkToken();
  return <AgreementPage key={token} customUrl={useParams<{ customUrl: string }>().customUrl} token={token} />;
}
