import { Button } from '@mantine/core';
import { IconEye } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { MAY_SEE_ACCESS } from '#domain/participants/access-report.ts';
import { useAccount } from '../../session/use-account.ts';

export function AccessReportLink({ participantId }: { participantId: string }): ReactNode {
  const { t } = useTranslation('access');
  return (
    useAccount().may(MAY_SEE_ACCESS) && (
      <Button
        variant="default"
        component={Link}
        href={`/participants/${participantId}/access`}
        leftSection={<IconEye size={16} aria-hidden />}
      >
        {t('report.title')}
      </Button>
    )
  );
}
