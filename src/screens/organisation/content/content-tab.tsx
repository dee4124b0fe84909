import { Badge, Button, Group, Skeleton, Stack, Text } from '@mantine/core';
import { IconInfoCircle, IconPlus } from '@tabler/icons-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CONTENT_LANGUAGES, type ContentLanguage } from '#domain/organisation/content-languages.ts';
import { mayEditOrganisation, mayOwnOrganisation } from '#domain/organisation/rights.ts';
import { isSameTerm } from '#domain/organisation/tooltip.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useAccount } from '../../session/use-account.ts';
import { useTooltips } from '../../tooltips/use-tooltips.ts';
import { Entry } from '../entry.tsx';
import { LanguageChoice } from '../language-choice.tsx';
import { useAddressChoice } from '../use-address-choice.ts';
import { TooltipDialog } from './tooltip-dialog.tsx';
import { useShownTerms } from './use-shown-terms.ts';
import { useDeleteTooltip, usePublication } from './use-tooltip-editing.ts';

const NEW = 'new';

interface TooltipListProps {
  language: ContentLanguage;
  /** A tooltip's id, or `NEW`. */
  opened: string | undefined;
  onOpen: (id: string | undefined) => void;
}

function TooltipList({ language, opened, onOpen }: TooltipListProps): ReactNode {
  const { t } = useTranslation('organisation');
  const { may } = useAccount();
  const { data: tooltips, error, refetch } = useTooltips(language);
  const terms = useShownTerms(language);
  const deletion = useDeleteTooltip();
  if (!tooltips) return error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={200} />;
  const freeTerms = terms.filter((term) => !tooltips.some((tooltip) => isSameTerm(tooltip.term, term)));
  const edited = tooltips.find(({ id }) => id === opened);
  return (
    <Stack gap="xs">
      {tooltips.length === 0 && (
        <EmptyState icon={IconInfoCircle} title={t('content.empty')} description={t('content.emptyHint')} />
      )}
      {tooltips.map(({ id, term, title, definition }) => (
        <Entry
          key={id}
          title={term}
          note={title}
          badge={
            !terms.some((shown) => isSameTerm(shown, term)) && <Badge color="yellow">{t('content.notShown')}</Badge>
          }
          actions={
            <>
              {may(mayEditOrganisation) && (
                <Button variant="default" size="xs" onClick={() => onOpen(id)}>
                  {t('edit')}
                </Button>
              )}
              {may(mayOwnOrganisation) && (
                <Button variant="default" size="xs" onClick={() => deletion.ask([id, term])}>
                  {t('delete')}
                </Button>
              )}
            </>
          }
        >
          {definition}
        </Entry>
      ))}
      <Suspense>
        {(edited || opened === NEW) && (
          <TooltipDialog language={language} tooltip={edited} terms={freeTerms} onClose={() => onOpen(undefined)} />
        )}
      </Suspense>
      <ConfirmDialog
        {...deletion.dialog}
        title={t('content.deleteTitle', { term: deletion.subject[1] })}
        confirmLabel={t('delete')}
      >
        {t('content.deleteMessage')}
      </ConfirmDialog>
    </Stack>
  );
}

export default function ContentTab(): ReactNode {
  const { t } = useTranslation('organisation');
  const { may } = useAccount();
  const [language, setLanguage] = useAddressChoice('textsIn', CONTENT_LANGUAGES);
  const { isPublished, isBusy, toggle } = usePublication(language);
  const [opened, setOpened] = useState<string>();
  return (
    <Stack gap="sm">
      <Group justify="space-between" align="flex-end" gap="xs">
        <Group align="flex-end" gap="sm">
          <LanguageChoice value={language} onChange={setLanguage} />
          <Badge color={isPublished ? 'teal' : 'gray'} mb={8}>
            {t(isPublished ? 'content.published' : 'content.unpublished')}
          </Badge>
        </Group>
        {may(mayEditOrganisation) && (
          <Group gap="xs">
            <Button variant="default" loading={isBusy} onClick={toggle}>
              {t(isPublished ? 'content.unpublish' : 'content.publish')}
            </Button>
            <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setOpened(NEW)}>
              {t('content.add')}
            </Button>
          </Group>
        )}
      </Group>
      <Text c="dimmed">{t(isPublished ? 'content.publishedHint' : 'content.unpublishedHint')}</Text>
      <Suspense fallback={<Skeleton h={200} />}>
        <TooltipList key={language} language={language} opened={opened} onOpen={setOpened} />
      </Suspense>
    </Stack>
  );
}
