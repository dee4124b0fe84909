import { Alert, Skeleton, Tabs } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { lazy, memo, Suspense, useId, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { partAt, placeOfField } from '#domain/builder/tree.ts';
import type { Form } from '#domain/forms/form.ts';
import type { FieldFault } from '#domain/platform/faults.ts';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { FormActions } from '../forms/form-actions.tsx';
import { FormHistory } from '../forms/form-history.tsx';
import { DiscardDialog } from '../shared/discard-dialog.tsx';
import { DraftFieldset } from '../shared/draft-fieldset.tsx';
import { BuildTab } from './build-tab.tsx';
import { BuilderFooter } from './builder-footer.tsx';
import { FormDetails } from './form-details.tsx';
import { JsonTab } from './json-tab.tsx';
import { MergeDialog } from './merge-dialog.tsx';
import { useBuilder } from './use-builder.ts';

const Preview = lazy(() => import('./preview.tsx'));

const StoredActions = memo(FormActions);

const TABS = ['build', 'json', 'preview', 'history'] as const;

function Notices({ form, isReadOnly }: { form: Form; isReadOnly: boolean }): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const note = form.state === 'draft' && form.formVersionHistory[0]?.reviewNote;
  return (
    <>
      {note && (
        <Alert
          color="yellow"
          py="xs"
          role="note"
          title={t('forms:history.sentBack')}
          style={{ whiteSpace: 'pre-line' }}
        >
          {note}
        </Alert>
      )}
      {isReadOnly && (
        <Alert color="gray" py="xs" role="note">
          {t(form.state === 'deactivated' ? 'deactivated' : 'readOnly')}
        </Alert>
      )}
    </>
  );
}

export function BuilderPage({ form, studyId }: { form?: Form; studyId: string | null }): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const builder = useBuilder(form, studyId);
  const { work, state, isReadOnly, selected } = builder;
  const formId = useId();
  const [tab, setTab] = useState<string | null>('build');
  const mayTravel = !isReadOnly && state.matches('editing');
  useHotkeys([
    ['mod+Z', () => mayTravel && builder.undo?.()],
    ['mod+shift+Z', () => mayTravel && builder.redo?.()],
    ['mod+Y', () => mayTravel && builder.redo?.()],
  ]);

  const focusFault = (within = ''): void =>
    document.getElementById(formId)?.querySelector<HTMLElement>(`${within} [aria-invalid="true"]`)?.focus();
  function show({ field }: FieldFault): void {
    const { place } = placeOfField(field);
    flushSync(() => {
      setTab(work.unread === undefined ? 'build' : 'json');
      if (partAt(work.json, place)) builder.select(place);
    });
    focusFault('[role="tabpanel"]');
  }
  function save(isForReview: boolean): void {
    const [fault] = flushSync(() => builder.save(isForReview));
    if (fault && /^(name|tags)/.test(fault.field)) focusFault();
    else if (fault) show(fault);
  }

  const lead = (
    <UpLink href={studyId ? `/admin/studies/edit/${studyId}/forms` : '/admin/form-library'}>
      {studyId ? (form?.studyName ?? t('studyForms')) : t('forms:libraryTitle')}
    </UpLink>
  );
  return (
    <Page
      title={form?.name ?? t('forms:add')}
      lead={lead}
      actions={form && <StoredActions form={form} isEdited={builder.isEdited} />}
    >
      {form && <Notices form={form} isReadOnly={isReadOnly} />}
      <Tabs value={tab} onChange={setTab} keepMounted={false}>
        <DraftFieldset
          editor={{ formId, wasRestored: builder.wasRestored }}
          disabled={state.hasTag('locked')}
          onSubmit={() => {}}
          onDiscardDraft={builder.discard}
        >
          <FormDetails builder={builder} isScreening={form?.isScreening ?? false} />
          <Tabs.List my="sm">
            {TABS.filter((one) => form || one !== 'history').map((one) => (
              <Tabs.Tab key={one} value={one}>
                {t(`tabs.${one}`)}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          <Tabs.Panel value="build">
            <BuildTab builder={builder} onOpenJson={() => setTab('json')} />
          </Tabs.Panel>
          <Tabs.Panel value="json">
            <JsonTab builder={builder} />
          </Tabs.Panel>
        </DraftFieldset>
        <Tabs.Panel value="preview">
          <Suspense fallback={<Skeleton h={320} />}>
            <Preview json={work.json} unread={work.unread} page={selected[0]} />
          </Suspense>
        </Tabs.Panel>
        <Tabs.Panel value="history">{form && <FormHistory form={form} />}</Tabs.Panel>
      </Tabs>
      {!isReadOnly && <BuilderFooter builder={builder} form={form} onSave={save} onShow={show} />}
      {form && state.matches('conflict') && <MergeDialog builder={builder} form={form} />}
      <DiscardDialog {...builder.leaving.dialog} />
    </Page>
  );
}
