import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { Announcement } from '#contract/announcements.ts';
import { announcementEditorAddress, announcementsAddress } from '#domain/dashboards/addresses.ts';
import { announcementInput, type AnnouncementInput } from '#domain/dashboards/announcement.ts';
import { faultsIn } from '#domain/platform/faults.ts';
import { announcementLifecycle } from '#machines/lifecycles/announcement.ts';
import { nextState } from '#machines/lifecycles/next-state.ts';
import * as service from '#services/announcements.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';
import type { Baseline } from '../shared/use-draft-form.ts';
import { useEditRecord, type EditRecord } from '../shared/use-edit-record.ts';

type StudyId = string | undefined;

const BLANK = { id: '', version: 0, title: '', content: '', isHtml: false, published: false, imageId: null };

const baselineOf = ({
  id,
  version,
  title,
  content,
  isHtml,
  published,
  imageId,
}: AnnouncementInput & { id: string; version: number }): Baseline<AnnouncementInput> & { id: string } => ({
  id,
  version,
  values: { title, content, isHtml, published, imageId },
});

export const useAnnouncement = (studyId: StudyId, announcementId: string): UseQueryResult<Announcement> =>
  useQuery(service.announcementQuery(studyId, announcementId));

/** Without an announcement, it writes a new one. */
export function useAnnouncementEdit(studyId: StudyId, announcement?: Announcement): EditRecord<AnnouncementInput> {
  const { t } = useTranslation('announcements');
  const [, navigate] = useLocation();
  return useEditRecord<AnnouncementInput, ReturnType<typeof baselineOf>>({
    draftName: `announcement.${announcement?.id ?? `new.${studyId ?? 'organisation'}`}`,
    record: baselineOf(announcement ?? BLANK),
    faultsOf: (values) => faultsIn(announcementInput, values),
    save: async ({ values, changes, version, idempotencyKey }) =>
      baselineOf(
        await (announcement
          ? service.editAnnouncement(studyId, announcement.id, { ...changes, version })
          : service.addAnnouncement(studyId, values, idempotencyKey)),
      ),
    savedMessage: t('saved'),
    ...(!announcement && {
      onSaved: ({ id }) => navigate(announcementEditorAddress(studyId, id), { replace: true }),
      onClose: () => navigate(announcementsAddress(studyId)),
    }),
  });
}

type Act = ConfirmAction & { isPossible: boolean };

export function useAnnouncementActs(
  studyId: StudyId,
  { id, published }: Announcement,
): Record<'email' | 'remove', Act> {
  const { t } = useTranslation('announcements');
  const [, navigate] = useLocation();
  const allows = (type: 'email' | 'delete'): boolean =>
    nextState(announcementLifecycle, published ? 'published' : 'draft', {}, { type }) !== undefined;
  const email = useConfirmAction(async () => {
    await service.emailAnnouncement(studyId, id);
  });
  const remove = useConfirmAction(async () => {
    await service.deleteAnnouncement(studyId, id);
    toastSuccess(t('deleted'));
    navigate(announcementsAddress(studyId));
  });
  return { email: { ...email, isPossible: allows('email') }, remove: { ...remove, isPossible: allows('delete') } };
}
