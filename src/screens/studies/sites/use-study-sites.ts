import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { pickFields } from '#domain/platform/changes.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { check } from '#domain/platform/faults.ts';
import { MAX_SITES } from '#domain/sites/site.ts';
import type { ClosureReason, SiteEvent } from '#domain/studies/status.ts';
import { contactInputs } from '#domain/studies/study-input.ts';
import type { Contact, StudyRecord, StudySiteRecord } from '#domain/studies/study.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { nextState } from '#machines/lifecycles/next-state.ts';
import { siteRecruitmentLifecycle } from '#machines/lifecycles/site-recruitment.ts';
import { siteListQuery } from '#services/sites.ts';
import {
  addStudySites,
  closeRecruitment,
  removeStudySites,
  reopenRecruitment,
  updateSiteContact,
} from '#services/study-admin.ts';
import { toastError, toastSuccess } from '#ui/toasts.ts';
import { useConfirmAction, type ConfirmAction } from '../../shared/use-confirm-action.ts';
import { useEditRecord, type EditRecord } from '../../shared/use-edit-record.ts';

interface SiteAdding {
  /** The organisation's sites that the study does not have. */
  options: { value: string; label: string }[];
  isAdding: boolean;
  add: (siteIds: string[], addMe: boolean) => void;
}

export function useSiteAdding({ studyId, sites }: StudyRecord, onAdded: () => void): SiteAdding {
  const { t } = useTranslation('studies');
  const { data } = useQuery(siteListQuery({ page: 0, size: MAX_SITES, sort: 'name' }));
  const { isPending, mutate } = useMutation({
    mutationFn: ([siteIds, addMe]: [string[], boolean]) => addStudySites(studyId, siteIds, addMe),
    networkMode: 'always',
    onSuccess: (_, [siteIds]) => {
      toastSuccess(t('toasts.sitesAdded', { count: siteIds.length }));
      onAdded();
    },
    onError: (error) => toastError(describeFailure(failureOf(error))),
  });
  const free = (data?.content ?? []).filter((site) => !sites.some(({ siteId }) => siteId === site.siteId));
  return {
    options: free.map(({ siteId, name }) => ({ value: siteId, label: name })),
    isAdding: isPending,
    add: (...choice) => mutate(choice),
  };
}

interface Closure {
  reason: ClosureReason;
  note: string;
}

export interface SiteActions extends Record<SiteEvent | 'remove', ConfirmAction> {
  can: (event: SiteEvent) => boolean;
  closure: Closure;
  setClosure: (closure: Closure) => void;
}

const FIRST_CLOSURE: Closure = { reason: 'CLOSED_FOR_RECRUITMENT', note: '' };

export function useSiteActions({ studyId, state }: StudyRecord, site: StudySiteRecord): SiteActions {
  const { t } = useTranslation('studies');
  const [closure, setClosure] = useState(FIRST_CLOSURE);
  return {
    closure,
    setClosure,
    can: (type) => nextState(siteRecruitmentLifecycle, site.state, { studyState: state }, { type }) !== undefined,
    close: useConfirmAction(async () => {
      await closeRecruitment(studyId, site, closure.reason, closure.note);
      setClosure(FIRST_CLOSURE);
      toastSuccess(t('toasts.stateUpdated'));
    }),
    reopen: useConfirmAction(async () => {
      await reopenRecruitment(studyId, site);
      toastSuccess(t('toasts.stateUpdated'));
    }),
    remove: useConfirmAction(async (siteIds) => {
      await removeStudySites(studyId, siteIds);
      toastSuccess(t('toasts.siteRemoved'));
    }),
  };
}

export const CONTACT_FIELDS = ['contactName', 'contactPhone', 'contactEmail'] as const;

const asRecord = (site: Contact & { version: number }): { values: Contact; version: number } => ({
  values: pickFields(site, CONTACT_FIELDS) as Contact,
  version: site.version,
});

export function useSiteContact(studyId: string, site: StudySiteRecord, onClose: () => void): EditRecord<Contact> {
  return useEditRecord({
    draftName: `study-site-${site.studySiteId}`,
    record: asRecord(site),
    faultsOf: (values) => {
      const checked = check(z.object(contactInputs), values);
      return checked.ok ? [] : checked.faults;
    },
    save: async ({ changes, version }) =>
      asRecord(await updateSiteContact(studyId, site.siteId, { ...changes, version })),
    onSaved: onClose,
    onClose,
  });
}
