import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { fromPromise, type EventFromLogic, type SnapshotFrom } from 'xstate';
import type { BoardKind } from '#domain/boards/options.ts';
import type { Match } from '#contract/participants.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { toFormValues } from '#domain/participants/form-values.ts';
import { BLANK_FIELDS } from '#domain/participants/participant.ts';
import { FailedCall, failureOf } from '#domain/platform/failure.ts';
import { addParticipantMachine, type LinkInput } from '#machines/workflows/participants/add-participant.ts';
import { assignToStudy } from '#services/boards.ts';
import { addParticipant, checkForDuplicates, matchesQuery } from '#services/participants.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useAgreementUpload, type AgreementUpload } from '../agreements/use-agreement-upload.ts';
import { useWhenDone } from '../shared/use-when-done.ts';
import { useParticipantForm, type ParticipantForm, type SaveAs } from './form/use-participant-form.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

type Machine = typeof addParticipantMachine;

export interface AddParticipant {
  state: SnapshotFrom<Machine>;
  send: (event: EventFromLogic<Machine>) => void;
  editor: ParticipantForm;
  matches: Match[];
  submit: (as: SaveAs) => void;
  agreement: AgreementUpload;
  /** Once the person is added: leaves, whatever became of their agreement. */
  finish: () => void;
}

const BLANK = { values: toFormValues(BLANK_FIELDS), version: 0 };

async function link(
  { participantId, isNewPerson }: LinkInput,
  studySite: StudySite,
  referralSource: string,
  board?: BoardKind,
): Promise<void> {
  const [refusal] = (await assignToStudy([{ ...studySite, participantId, referralSource }], undefined, board)).errors;
  // Someone just created can be in the study only because an earlier try landed, though its answer did not.
  if (refusal && !(isNewPerson && refusal.code === 'AlreadyInStudy'))
    throw new FailedCall({ status: 409, code: refusal.code, params: refusal.params });
}

export function useAddParticipant(
  studySite: StudySite | undefined,
  onAdded: (participantId: string) => void,
  board?: BoardKind,
): AddParticipant {
  const { t } = useTranslation('participants');
  const editor = useParticipantForm(studySite ? `new-participant.${studySite.studyId}` : 'new-participant', BLANK);
  const create = async (submissionKey: string): Promise<string> => {
    try {
      const added = await addParticipant(editor.typedValues(), submissionKey);
      // The person exists now: a draft that outlived this moment would offer to add them again.
      editor.rebase({ ...BLANK, values: editor.form.getValues() });
      return added.participantId;
    } catch (error) {
      editor.showFaults(failureOf(error).errors ?? []);
      throw error;
    }
  };
  const [state, send, actor] = useWorkflow(
    addParticipantMachine.provide({
      actors: {
        countMatches: fromPromise(() => checkForDuplicates(editor.typedValues())),
        create: fromPromise(({ input }) => create(input.submissionKey)),
        link: fromPromise(
          async ({ input }) => studySite && link(input, studySite, editor.form.getValues().referralSource, board),
        ),
      },
    }),
    { input: { linksToStudy: studySite !== undefined } },
  );
  const participantId = (): string => actor.getSnapshot().context.participantId ?? '';
  const agreement = useAgreementUpload({ participantId, isNewPerson: true });
  const finish = (): void => onAdded(participantId());
  useWhenDone(agreement.actor, finish);
  useWhenDone(actor, () => {
    editor.rebase(BLANK);
    toastSuccess(t('toasts.participantAdded'));
    if (agreement.state.can({ type: 'personCreated' })) agreement.send({ type: 'personCreated' });
    else finish();
  });
  const submit = (as: SaveAs): void => {
    const lacksSource = studySite && !editor.form.getValues().referralSource;
    const isValid = editor.validate(
      as,
      lacksSource ? [{ field: 'referralSource', code: 'ReferralSourceRequired' }] : [],
    );
    if (!isValid) return;
    if (agreement.state.can({ type: 'saveWithoutFile' })) agreement.send({ type: 'saveWithoutFile' });
    else send({ type: 'submit', submissionKey: crypto.randomUUID() });
  };
  return { state, send, editor, matches: useQuery(matchesQuery).data ?? [], submit, agreement, finish };
}
