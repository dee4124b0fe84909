import { Button, Checkbox, Group, Skeleton } from '@mantine/core';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Therapy } from '#domain/therapies/therapy.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { StepperButtons } from '#ui/stepper-buttons.tsx';
import { DiscardGuard, useDiscardGuard, type GuardRef } from '../shared/discard-guard.tsx';
import { EditForm } from '../shared/edit-form.tsx';
import { StackedModal } from '../shared/stacked-modal.tsx';
import { describeTherapyValue } from './describe-therapy.ts';
import { TherapyFields } from './therapy-fields.tsx';
import { useDeleteTherapy, useEditTherapy } from './use-therapies.ts';

interface FormProps {
  participantId: string;
  /** Without it, a new one. */
  therapy: Therapy | undefined;
  onClose: () => void;
}

function TherapyForm({ participantId, therapy, guard, onClose }: FormProps & { guard: GuardRef }): ReactNode {
  const { t } = useTranslation('profile');
  const [addsAnother, setAddsAnother] = useState(false);
  const edit = useEditTherapy(participantId, therapy, addsAnother, onClose);
  const deletion = useDeleteTherapy(participantId, onClose);
  const isLocked = edit.state.hasTag('locked');
  const actions = therapy ? (
    <Button variant="default" disabled={isLocked} onClick={() => deletion.ask([therapy.therapyId])}>
      {t('therapies.delete')}
    </Button>
  ) : (
    <Checkbox
      label={t('therapies.addAnother')}
      checked={addsAnother}
      onChange={({ target }) => setAddsAnother(target.checked)}
    />
  );
  return (
    <>
      <EditForm
        edit={edit}
        labelOf={(field) => t(`therapies.fields.${field}`)}
        describe={(field, value) => describeTherapyValue(t, field, value)}
        actions={actions}
      >
        <TherapyFields form={edit.form} storedName={therapy?.therapyName} />
      </EditForm>
      <DiscardGuard ref={guard} isEdited={edit.isEdited} isLocked={isLocked} onDiscard={edit.discardEdits} />
      <ConfirmDialog {...deletion.dialog} title={t('therapies.deleteTitle')} confirmLabel={t('therapies.delete')}>
        {t('therapies.deleteMessage', { name: therapy?.therapyName })}
      </ConfirmDialog>
    </>
  );
}

const focusFirstField = (frame: HTMLDivElement | null): void => frame?.querySelector('input')?.focus();

export default function TherapyDialog({
  therapies,
  onStep,
  ...form
}: FormProps & { therapies: readonly Therapy[]; onStep: (therapy: Therapy) => void }): ReactNode {
  const { t } = useTranslation('profile');
  const [guard, guarded] = useDiscardGuard();
  const { therapy, onClose } = form;
  return (
    <StackedModal
      title={t(therapy ? 'therapies.edit' : 'therapies.new')}
      size={640}
      onClose={() => guarded(onClose)}
      styles={{ body: { paddingBottom: 0 } }}
    >
      {therapy && (
        <Group justify="flex-end">
          <StepperButtons
            rows={therapies}
            index={therapies.indexOf(therapy)}
            onStep={(next) => guarded(() => onStep(next))}
          />
        </Group>
      )}
      <Suspense fallback={<Skeleton h={480} my="md" aria-busy />}>
        <div ref={therapy ? undefined : focusFirstField}>
          <TherapyForm key={therapy?.therapyId} guard={guard} {...form} />
        </div>
      </Suspense>
    </StackedModal>
  );
}
