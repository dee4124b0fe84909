import { Button } from '@mantine/core';
import { IconBook2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { casebookAddress } from '#domain/exports/addresses.ts';
import { mayExportData } from '#domain/exports/rights.ts';
import { useAccount } from '../session/use-account.ts';

export function CasebookLink({ participantId, studyId }: { participantId: string; studyId: string }): ReactNode {
  const { t } = useTranslation('exports');
  if (!useAccount().may(mayExportData, { studyId })) return null;
  return (
    <Button
      component={Link}
      href={casebookAddress(studyId, participantId)}
      size="xs"
      variant="default"
      leftSection={<IconBook2 size={14} aria-hidden />}
    >
      {t('casebook.title')}
    </Button>
  );
}
