import { useDebouncedValue } from '@mantine/hooks';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { fromPromise, type EventFromLogic, type SnapshotFrom } from 'xstate';
import { newForm } from '#domain/builder/edits.ts';
import { mergeWork, type Clash } from '#domain/builder/merge.ts';
import { contentFaults, fieldFaults, workOf, type Work } from '#domain/builder/work.ts';
import { formAddress } from '#domain/forms/addresses.ts';
import { questionsOf } from '#domain/forms/elements.ts';
import type { Form, FormType } from '#domain/forms/form.ts';
import { mayEditForms } from '#domain/forms/rights.ts';
import { differingFields, pickFields } from '#domain/platform/changes.ts';
import { failureOf } from '#domain/platform/failure.ts';
import type { FieldFault } from '#domain/platform/faults.ts';
import { formBuilderMachine, type Unsent } from '#machines/workflows/builder/form-builder.ts';
import { Attempt } from '#services/attempt.ts';
import { addForm, stepForm, updateForm } from '#services/forms.ts';
import { refresh } from '#services/query-client.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useAccount } from '../session/use-account.ts';
import { useLeaveGuard, type Leaving } from '../shared/use-leave-guard.ts';
import { useWorkflow } from '../shared/use-workflow.ts';
import { useWork, type OpenWork, type Versioned } from './use-work.ts';

/** Checking reads every rule, so it waits for a pause in the typing. */
const CHECK_AFTER_MS = 400;
const BLANK: Work = { name: '', tags: [], formType: 'DEFAULT', json: newForm() };
const EMPTY: FieldFault = { field: '', code: 'FormEmpty' };

export interface Builder extends OpenWork {
  state: SnapshotFrom<typeof formBuilderMachine>;
  send: (event: EventFromLogic<typeof formBuilderMachine>) => void;
  isReadOnly: boolean;
  /** Of the definition. Each `field` is a path into it. */
  faults: FieldFault[];
  /** Of the name and tags, once saving has been tried. */
  detailFaults: FieldFault[];
  clashes: Clash[];
  leaving: Leaving;
  /** Answers with the faults that stopped it. */
  save: (isForReview: boolean) => FieldFault[];
  resolve: (theirKeys: string[]) => void;
  discard: () => void;
}

const versionedOf = (form: Form | undefined): Versioned =>
  form ? { version: form.version, work: workOf(form) } : { version: 0, work: BLANK };

export function useBuilder(form: Form | undefined, studyId: string | null): Builder {
  const { t } = useTranslation(['builder', 'forms']);
  const [, navigate] = useLocation();
  const isReadOnly = !useAccount().may(mayEditForms) || form?.state === 'deactivated';
  const stored = useMemo(() => versionedOf(form), [form]);
  const open = useWork(`form.${form?.formId ?? `new.${studyId ?? 'library'}`}`, stored, isReadOnly);
  const { work, baseline } = open;
  const [attempt] = useState(() => new Attempt());
  const [tried, setTried] = useState<{ work: Work; isForReview: boolean }>();

  async function store(isForReview: boolean): Promise<Form> {
    const { version } = baseline;
    const key = attempt.keyFor([version, work, isForReview]);
    if (!form) return addForm({ ...work, studyId, isDraft: !isForReview }, key);
    return updateForm(form.formId, { ...pickFields(work, differingFields(baseline.work, work)), version }, key);
  }
  const save = fromPromise<Unsent | null, { isForReview: boolean }>(async ({ input: { isForReview } }) => {
    const saved = await store(isForReview).catch(async (error: unknown) => {
      if (failureOf(error).status === 409) await refresh('forms');
      throw error;
    });
    attempt.finish();
    open.forgetDraft();
    open.rebase(versionedOf(saved));
    const isToBeSent = isForReview && saved.state === 'draft';
    if (!isToBeSent) toastSuccess(t(isForReview && !form ? 'forms:done.submit' : 'saved', { name: saved.name }));
    if (!form) navigate(formAddress(saved), { replace: true });
    return isToBeSent ? { formId: saved.formId, version: saved.version } : null;
  });
  const submit = fromPromise<void, Unsent | null>(async ({ input }) => {
    if (!input) return;
    const { name } = await stepForm(input, 'submit');
    toastSuccess(t('forms:done.submit', { name }));
  });
  const [state, send, actor] = useWorkflow(formBuilderMachine.provide({ actors: { save, submit } }));
  const changeType = useEffectEvent((formType: FormType) => open.change({ ...work, formType }));
  useEffect(() => {
    const subscription = actor.on('typeConfirmed', ({ formType }) => changeType(formType));
    return () => subscription.unsubscribe();
  }, [actor]);

  const [settled] = useDebouncedValue(work, CHECK_AFTER_MS);
  const { json, unread } = tried?.work === work ? work : settled;
  const faults = useMemo(() => contentFaults({ json, unread }), [json, unread]);
  const isEmpty = (): boolean => questionsOf(work.json).length === 0;
  const discard = (): void => {
    open.forgetDraft();
    open.rebase(stored);
  };
  return {
    ...open,
    state,
    send,
    isReadOnly,
    faults: tried?.isForReview && isEmpty() ? [...faults, EMPTY] : faults,
    detailFaults: tried ? fieldFaults(work) : [],
    clashes: state.matches('conflict') ? mergeWork(baseline.work, work, stored.work).clashes : [],
    leaving: useLeaveGuard(open.isEdited, () => {}, discard),
    save: (isForReview) => {
      const found = [...fieldFaults(work), ...contentFaults(work), ...(isForReview && isEmpty() ? [EMPTY] : [])];
      setTried({ work, isForReview });
      send({ type: 'save', isForReview, faultCount: found.length });
      return found;
    },
    resolve: (theirKeys) => {
      // The save that follows reads what is on screen.
      flushSync(() => open.rebase(stored, mergeWork(baseline.work, work, stored.work, theirKeys).work));
      send({ type: 'resolve' });
    },
    discard,
  };
}
