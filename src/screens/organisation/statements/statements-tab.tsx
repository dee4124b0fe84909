import { Button, Group, NativeSelect, Skeleton, Stack, Text } from '@mantine/core';
import { IconFileText, IconPlus } from '@tabler/icons-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { STATEMENT_TYPES } from '#domain/organisation/consent-statement.ts';
import { CONTENT_LANGUAGES } from '#domain/organisation/content-languages.ts';
import { mayEditOrganisation } from '#domain/organisation/rights.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useAccount } from '../../session/use-account.ts';
import { LanguageChoice } from '../language-choice.tsx';
import { useAddressChoice } from '../use-address-choice.ts';
import { StatementDialog } from './statement-dialog.tsx';
import { StatementEntry } from './statement-entry.tsx';
import { useDeleteDraft, usePutInForce, useStatements } from './use-statements.ts';

const NEW = 'new';

export default function StatementsTab(): ReactNode {
  const { t } = useTranslation('organisation');
  const { may } = useAccount();
  const [type, setType] = useAddressChoice('type', STATEMENT_TYPES);
  const [language, setLanguage] = useAddressChoice('textsIn', CONTENT_LANGUAGES);
  const { data: versions, error, refetch } = useStatements({ type, language });
  const [opened, setOpened] = useState<string>();
  const enactment = usePutInForce();
  const deletion = useDeleteDraft();
  const draft = versions?.find(({ id }) => id === opened);
  return (
    <Stack gap="sm">
      <Group justify="space-between" align="flex-end" gap="xs">
        <Group gap="sm">
          <NativeSelect
            label={t('statements.type')}
            value={type}
            data={STATEMENT_TYPES.map((value) => ({ value, label: t(`statements.types.${value}`) }))}
            onChange={({ target }) => setType(target.value)}
          />
          <LanguageChoice value={language} onChange={setLanguage} />
        </Group>
        {may(mayEditOrganisation) && (
          <Button leftSection={<IconPlus size={16} aria-hidden />} disabled={!versions} onClick={() => setOpened(NEW)}>
            {t('statements.add')}
          </Button>
        )}
      </Group>
      <Text c="dimmed">{t(`statements.purposes.${type}`)}</Text>
      {!versions && (error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={200} />)}
      {versions?.length === 0 && (
        <EmptyState icon={IconFileText} title={t('statements.empty')} description={t('statements.emptyHint')} />
      )}
      {versions?.map((statement) => (
        <StatementEntry
          key={statement.id}
          statement={statement}
          onEdit={() => setOpened(statement.id)}
          onPutInForce={() => enactment.ask([statement.id, statement.statementVersion, String(statement.version)])}
          onDelete={() => deletion.ask([statement.id, statement.statementVersion])}
        />
      ))}
      <Suspense>
        {versions && (draft || opened === NEW) && (
          <StatementDialog
            series={{ type, language }}
            versions={versions}
            draft={draft}
            onClose={() => setOpened(undefined)}
          />
        )}
      </Suspense>
      <ConfirmDialog
        {...enactment.dialog}
        title={t('statements.putInForceTitle', { name: enactment.subject[1] })}
        confirmLabel={t('statements.putInForce')}
      >
        {t('statements.putInForceMessage')}
      </ConfirmDialog>
      <ConfirmDialog
        {...deletion.dialog}
        title={t('statements.deleteTitle', { name: deletion.subject[1] })}
        confirmLabel={t('delete')}
      >
        {t('statements.deleteMessage')}
      </ConfirmDialog>
    </Stack>
  );
}
