import {
  ActionIcon,
  Badge,
  Box,
  Button,
  Group,
  NativeSelect,
  Paper,
  Skeleton,
  Stack,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconBook, IconPencil, IconPlus, IconTrash, type Icon } from '@tabler/icons-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Article } from '#domain/digital/content.ts';
import { PARTICIPANT_LANGUAGES } from '#domain/digital/invite.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { EditForm } from '../shared/edit-form.tsx';
import { RecordDialog } from '../shared/record-dialog.tsx';
import type { SectionProps } from './sections.ts';
import { useArticleEdit, useArticles } from './use-digital-setup.ts';

function ArticleDialog({
  studyId,
  article,
  onClose,
}: {
  studyId: string;
  article?: Article;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('digital-setup');
  const edit = useArticleEdit(studyId, article, onClose);
  const languages = [
    { value: '', label: t('education.languages.both') },
    ...PARTICIPANT_LANGUAGES.map((value) => ({ value, label: t(`education.languages.${value}`) })),
  ];
  return (
    <RecordDialog
      edit={edit}
      size={680}
      title={article ? t('education.edit', { title: article.title }) : t('education.add')}
    >
      <EditForm
        edit={edit}
        labelOf={(field) => t(`education.fields.${field}`)}
        describe={(field, given) =>
          field === 'language' ? languages.find(({ value }) => value === given)?.label : undefined
        }
      >
        <Stack gap="sm">
          <TextInput
            label={t('education.fields.title')}
            required
            autoComplete="off"
            data-autofocus
            {...edit.form.getInputProps('title')}
          />
          <Textarea
            label={t('education.fields.body')}
            required
            autosize
            minRows={8}
            maxRows={18}
            {...edit.form.getInputProps('body')}
          />
          <TextInput
            label={t('education.fields.link')}
            description={t('education.linkHint')}
            placeholder="https://"
            autoComplete="off"
            {...edit.form.getInputProps('link')}
          />
          <NativeSelect
            label={t('education.fields.language')}
            data={languages}
            {...edit.form.getInputProps('language')}
          />
        </Stack>
      </EditForm>
    </RecordDialog>
  );
}

function Act({
  icon: Picture,
  label,
  ...rest
}: {
  icon: Icon;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}): ReactNode {
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      bg={rest.disabled ? 'transparent' : undefined}
      aria-label={label}
      {...rest}
    >
      <Picture size={16} aria-hidden />
    </ActionIcon>
  );
}

export default function EducationSection({ study: { studyId }, readOnly }: SectionProps): ReactNode {
  const { t } = useTranslation('digital-setup');
  const { articles, remove, move } = useArticles(studyId);
  const [opened, open] = useState<{ article?: Article }>();
  if (!articles.data)
    return articles.error ? <LoadFailed error={articles.error} onRetry={articles.refetch} /> : <Skeleton h={160} />;
  const edited = articles.data.find(({ articleId }) => articleId === opened?.article?.articleId) ?? opened?.article;
  return (
    <Stack gap="sm">
      <Group justify="space-between" gap="xs">
        <Text c="dimmed">{t('education.hint')}</Text>
        {!readOnly && (
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => open({})}>
            {t('education.add')}
          </Button>
        )}
      </Group>
      {articles.data.length === 0 && (
        <EmptyState icon={IconBook} title={t('education.empty')} description={t('education.emptyHint')} />
      )}
      <Stack component="ol" gap={6} m={0} p={0} aria-label={t('sections.education')}>
        {articles.data.map((article, index, { length }) => {
          const { articleId, title, body, language } = article;
          return (
            <Paper component="li" key={articleId} withBorder px="sm" py={8} display="block">
              <Group gap={2} justify="flex-end">
                <Box flex="1 1 240px" miw={0}>
                  <Text fw={500} style={{ overflowWrap: 'anywhere' }}>
                    {title}
                  </Text>
                  <Text c="dimmed" truncate>
                    {body.slice(0, 200)}
                  </Text>
                </Box>
                <Badge color="gray" mx="xs">
                  {t(`education.languages.${language ?? 'both'}`)}
                </Badge>
                {!readOnly && (
                  <>
                    <Act
                      icon={IconArrowUp}
                      label={t('education.up', { title })}
                      disabled={index === 0}
                      onClick={() => move(articleId, index - 1)}
                    />
                    <Act
                      icon={IconArrowDown}
                      label={t('education.down', { title })}
                      disabled={index === length - 1}
                      onClick={() => move(articleId, index + 1)}
                    />
                    <Act icon={IconPencil} label={t('education.edit', { title })} onClick={() => open({ article })} />
                    <Act
                      icon={IconTrash}
                      label={t('education.remove.named', { title })}
                      onClick={() => remove.ask([articleId, title])}
                    />
                  </>
                )}
              </Group>
            </Paper>
          );
        })}
      </Stack>
      <Suspense>
        {opened && <ArticleDialog studyId={studyId} article={edited} onClose={() => open(undefined)} />}
      </Suspense>
      <ConfirmDialog
        {...remove.dialog}
        title={t('education.remove.title', { title: remove.subject[1] })}
        confirmLabel={t('education.remove.action')}
      >
        {t('education.remove.message')}
      </ConfirmDialog>
    </Stack>
  );
}
