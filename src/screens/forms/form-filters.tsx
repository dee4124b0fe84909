import { Button, Group, NativeSelect } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FORM_STATES, FORM_TYPES, type FormState, type FormType } from '#domain/forms/form.ts';
import { MAX_FORM_NAME_LENGTH } from '#domain/forms/limits.ts';
import { SearchBox } from '#ui/search-box.tsx';
import type { FormList } from './use-form-list.ts';

export function FormFilters({ list: { query, change, tags, forms, exporting } }: { list: FormList }): ReactNode {
  const { t } = useTranslation(['forms', 'common']);
  return (
    <Group gap="xs">
      <SearchBox
        aria-label={t('search')}
        maxLength={MAX_FORM_NAME_LENGTH}
        flex="1 1 200px"
        maw={380}
        value={query.search ?? ''}
        onChange={(text) => change({ search: text })}
      />
      <NativeSelect
        aria-label={t('columns.type')}
        data={[
          { value: '', label: t('allTypes') },
          ...FORM_TYPES.map((value) => ({ value, label: t(`types.${value}`) })),
        ]}
        value={query.formType ?? ''}
        onChange={({ target }) => change({ formType: target.value as FormType })}
      />
      <NativeSelect
        aria-label={t('columns.state')}
        data={[
          { value: '', label: t('allActive') },
          ...FORM_STATES.map((value) => ({ value, label: t(`states.${value}`) })),
        ]}
        value={query.state ?? ''}
        onChange={({ target }) => change({ state: target.value as FormState })}
      />
      {tags.length > 0 && (
        <NativeSelect
          aria-label={t('columns.tags')}
          maw={200}
          data={[{ value: '', label: t('allTags') }, ...tags]}
          value={query.tag ?? ''}
          onChange={({ target }) => change({ tag: target.value })}
        />
      )}
      <Button
        variant="default"
        ml="auto"
        leftSection={<IconDownload size={16} aria-hidden />}
        disabled={!forms.data?.totalElements}
        {...exporting}
      >
        {t('common:exportCsv')}
      </Button>
    </Group>
  );
}
