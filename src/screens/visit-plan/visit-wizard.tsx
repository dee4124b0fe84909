import { Alert, Button, Group, Stack, Stepper } from '@mantine/core';
import { IconBulb } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { plannedOf } from '#domain/visits/visit-draft.ts';
import type { Visit } from '#domain/visits/visit.ts';
import { DiscardDialog } from '../shared/discard-dialog.tsx';
import { DraftFieldset } from '../shared/draft-fieldset.tsx';
import { FormFooter } from '../shared/form-footer.tsx';
import { StackedModal } from '../shared/stacked-modal.tsx';
import { PlanTable } from './plan-table.tsx';
import { useVisitWizard } from './use-visit-wizard.ts';
import { NamingStep, TimingStep } from './wizard-steps.tsx';

const STEPS = ['naming', 'timing', 'reviewing'] as const;

export function VisitWizardDialog({
  studyId,
  plan,
  onClose,
}: {
  studyId: string;
  plan: readonly Visit[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['visit-plan', 'common']);
  const wizard = useVisitWizard(studyId, plan, onClose);
  const { state, send, editor, showsTour, setShowsTour } = wizard;
  const { step, failure } = state.context;
  const isBusy = state.hasTag('busy');
  const number = STEPS.indexOf(step) + 1;
  const [cause] = failure?.errors ?? [];
  return (
    <StackedModal
      title={t('wizard.title')}
      size={920}
      onClose={wizard.cancel}
      closeOnClickOutside={false}
      styles={{ body: { paddingBottom: 0 } }}
    >
      <Stack gap="sm">
        <Stepper active={number - 1} size="xs" allowNextStepsSelect={false}>
          {STEPS.map((one) => (
            <Stepper.Step key={one} label={t(`wizard.steps.${one}`)} aria-current={one === step ? 'step' : undefined} />
          ))}
        </Stepper>
        {showsTour && (
          <Alert
            role="note"
            color="blue"
            py="xs"
            icon={<IconBulb size={18} aria-hidden />}
            title={t('tour.title', { number, total: STEPS.length })}
            withCloseButton
            closeButtonLabel={t('tour.end')}
            onClose={() => setShowsTour(false)}
          >
            {t(`tour.${step}`)}
          </Alert>
        )}
        <DraftFieldset
          editor={{ ...editor, wasRestored: editor.wasRestored && step === 'naming' }}
          disabled={isBusy}
          onSubmit={wizard.submit}
          onDiscardDraft={wizard.startAfresh}
        >
          {step === 'naming' && <NamingStep wizard={wizard} />}
          {step === 'timing' && <TimingStep wizard={wizard} plan={plan} />}
          {step === 'reviewing' && <PlanTable visits={[...plan, ...wizard.drafts.map(plannedOf)]} />}
        </DraftFieldset>
      </Stack>
      <FormFooter
        failure={failure && { ...failure, ...cause }}
        failureTitle={t(step === 'naming' ? 'wizard.copyFailed' : 'wizard.failed')}
      >
        <Group justify="flex-end" gap="xs">
          {!showsTour && (
            <Button variant="subtle" color="gray" mr="auto" onClick={() => setShowsTour(true)}>
              {t('tour.start')}
            </Button>
          )}
          <Button variant="subtle" color="gray" disabled={isBusy} onClick={wizard.cancel}>
            {t('common:cancel')}
          </Button>
          {step !== 'naming' && (
            <Button variant="default" disabled={isBusy} onClick={() => send({ type: 'back' })}>
              {t('common:back')}
            </Button>
          )}
          <Button
            type="submit"
            form={editor.formId}
            disabled={state.matches('copying')}
            loading={state.matches('saving')}
          >
            {step === 'reviewing' ? t('wizard.save') : t('common:stepper.next')}
          </Button>
        </Group>
      </FormFooter>
      <DiscardDialog
        opened={state.matches('confirmingCancel')}
        busy={false}
        onConfirm={() => send({ type: 'discard' })}
        onCancel={() => send({ type: 'keep' })}
      />
    </StackedModal>
  );
}
