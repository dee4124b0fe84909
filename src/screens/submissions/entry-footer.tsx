import { Button, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconSignature } from '@tabler/icons-react';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Submission } from '#domain/submissions/submission.ts';
import { FormFooter } from '../shared/form-footer.tsx';
import { SignDialog } from '../signatures/sign-dialog.tsx';
import { ChangeReason } from './change-reason.tsx';
import { formTitle, personOf } from './labels.tsx';
import { SaveStatus, SaveTrouble } from './save-status.tsx';
import type { Fillable, Saving } from './use-answer-sheet.ts';
import { useSignSubmission, useSubmit, type SubmissionActs } from './use-submission-acts.ts';

function SignSubmission({ submission, onClose }: { submission: Submission; onClose: () => void }): ReactNode {
  const { t } = useTranslation('submissions');
  const flow = useSignSubmission(submission, onClose);
  return (
    <SignDialog flow={flow} title={t('sign.title')}>
      <Text>
        {t('sign.text', { form: formTitle(submission), version: submission.formVersion, person: personOf(submission) })}
      </Text>
    </SignDialog>
  );
}

interface EntryFooterProps {
  fillable: Fillable;
  saving: Saving;
  acts: SubmissionActs;
  isEditable: boolean;
  titleOf: (name: string) => string;
}

export function EntryFooter({
  fillable: { submission, isPrescreening },
  saving,
  acts,
  isEditable,
  titleOf,
}: EntryFooterProps): ReactNode {
  const { t } = useTranslation('submissions');
  const [isSigning, signing] = useDisclosure();
  const { submit, isSubmitting } = useSubmit(saving.sheet, isPrescreening);
  const { state, unsaved } = saving;
  const isDraft = (submission?.state ?? 'draft') === 'draft';
  const isCorrecting = !isDraft && isEditable && unsaved.length > 0 && !state.matches('saved');
  // Nobody locks or signs answers other than those on screen.
  const isSettled = state.matches('saved') && unsaved.length === 0;
  const steps = (['query', 'unlock', 'complete'] as const).filter(acts.can);
  const whyReadOnly = submission?.isFrozen ? 'frozen' : submission?.state === 'completed' ? 'locked' : 'viewOnly';
  return (
    <FormFooter failure={null} failureTitle="">
      <SaveTrouble saving={saving} titleOf={titleOf} />
      {isCorrecting ? (
        <ChangeReason saving={saving} titleOf={titleOf} />
      ) : (
        <Group justify="space-between" gap="xs">
          {isEditable ? (
            <SaveStatus saving={saving} titleOf={titleOf} />
          ) : (
            <Text size="xs" c="dimmed">
              {t(`readOnly.${whyReadOnly}`)}
            </Text>
          )}
          <Group gap="xs">
            {steps.map((step) => (
              <Button key={step} variant="default" disabled={!isSettled} onClick={() => acts.ask(step)}>
                {t(`ask.${step}.action`)}
              </Button>
            ))}
            {acts.can('sign') && (
              <Button
                disabled={!isSettled}
                leftSection={<IconSignature size={16} aria-hidden />}
                onClick={signing.open}
              >
                {t('sign.action')}
              </Button>
            )}
            {isDraft && isEditable && (
              <Button
                loading={isSubmitting}
                disabled={state.matches('conflict') || (isSettled && !acts.can('submit'))}
                onClick={submit}
              >
                {t('submit')}
              </Button>
            )}
          </Group>
        </Group>
      )}
      <Suspense>
        {isSigning && submission && <SignSubmission submission={submission} onClose={signing.close} />}
      </Suspense>
    </FormFooter>
  );
}
