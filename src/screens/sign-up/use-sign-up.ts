import { useForm, type UseFormReturnType } from '@mantine/form';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { useLocation, useSearchParams } from 'wouter';
import { fromPromise, type SnapshotFrom } from 'xstate';
import type { SignUp, SignUpPage } from '#contract/public-sign-up.ts';
import { visitorSchema, type Visitor } from '#domain/agreements/visitor.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { faultsIn } from '#domain/platform/faults.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { editRecordMachine } from '#machines/workflows/shared/edit-record.ts';
import { refresh } from '#services/query-client.ts';
import type { Faults } from '../shared/use-draft-form.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

interface Values {
  person: Record<keyof Visitor, string>;
  siteId: string;
  /** The statement that was ticked. If another is shown since, the tick is gone. */
  agreedTo: string;
}

export interface SignUpFlow extends Pick<SignUpPage, 'sites' | 'statement'> {
  state: SnapshotFrom<typeof editRecordMachine>;
  form: UseFormReturnType<Values>;
  siteId: string;
  asksDetails: boolean;
  isSent: boolean;
  submit: () => void;
}

interface Options {
  page: SignUpPage | undefined;
  asksDetails: boolean;
  mustAgree: boolean;
  submit: (signUp: SignUp & { statementId?: string }) => Promise<unknown>;
}

export function useSignUp({ page, asksDetails, mustAgree, submit }: Options): SignUpFlow {
  const { sites = [], statement = null } = page ?? {};
  const [path, navigate] = useLocation();
  const [submissionId] = useState(() => crypto.randomUUID());
  const form = useForm<Values>({
    initialValues: {
      person: { firstName: '', lastName: '', email: '', primaryMobile: '', dob: '', postalCode: '' },
      siteId: '',
      agreedTo: '',
    },
  });
  const { person, agreedTo } = form.values;
  const siteId = sites.find((site) => sites.length === 1 || site.siteId === form.values.siteId)?.siteId ?? '';
  const statementId = agreedTo === statement?.id ? agreedTo : undefined;
  const show = (faults: Faults): void => {
    flushSync(() =>
      form.setErrors(Object.fromEntries(faults.toReversed().map((fault) => [fault.field, describeFailure(fault)]))),
    );
    document.querySelector<HTMLElement>('[aria-invalid="true"], input[data-error]')?.focus();
  };
  const save = fromPromise<void>(async () => {
    try {
      await submit({ person, siteId, submissionId, statementId });
      // This also takes a personal token out of the address, and the typing off a shared device.
      navigate(`${path}?sent`, { replace: true });
      form.reset();
    } catch (error) {
      const { status, errors = [] } = failureOf(error);
      if (status === 409) await refresh('signUp');
      show(errors);
      throw error;
    }
  });
  const [state, send] = useWorkflow(editRecordMachine.provide({ actors: { save } }));
  return {
    state,
    form,
    sites,
    siteId,
    statement,
    asksDetails,
    isSent: useSearchParams()[0].has('sent'),
    submit: () => {
      const faults: Faults = asksDetails
        ? faultsIn(visitorSchema, person).map((fault) => ({ ...fault, field: `person.${fault.field}` }))
        : [];
      if (asksDetails && !siteId) faults.push({ field: 'siteId', code: 'VisitorSiteRequired' });
      if (mustAgree && !statementId) faults.push({ field: 'agreedTo', code: 'VisitorMustAgree' });
      show(faults);
      if (faults.length === 0) send({ type: 'save' });
    },
  };
}
