import { Button, SegmentedControl } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { newFormAddress } from '#domain/forms/addresses.ts';
import { mayEditForms } from '#domain/forms/rights.ts';
import { Page } from '#ui/page.tsx';
import { ImportFormsButton } from '../form-import/import-forms-button.tsx';
import { useAccount } from '../session/use-account.ts';
import { FormTable } from './form-table.tsx';
import { useFormList } from './use-form-list.ts';

export default function LibraryScreen(): ReactNode {
  const { t } = useTranslation('forms');
  const mayAdd = useAccount().may(mayEditForms);
  const list = useFormList();
  const scope = (
    <SegmentedControl
      size="xs"
      aria-label={t('scope')}
      data={[
        { value: 'library', label: t('library') },
        { value: 'everywhere', label: t('everywhere') },
      ]}
      value={list.query.everywhere ? 'everywhere' : 'library'}
      onChange={(value) => list.change({ everywhere: value === 'everywhere' })}
    />
  );
  const actions = mayAdd && (
    <>
      <ImportFormsButton />
      <Button component={Link} href={newFormAddress()} leftSection={<IconPlus size={16} aria-hidden />}>
        {t('add')}
      </Button>
    </>
  );
  return (
    <Page title={t('libraryTitle')} context={scope} actions={actions}>
      <FormTable list={list} emptyHint={t('emptyLibrary')} />
    </Page>
  );
}
