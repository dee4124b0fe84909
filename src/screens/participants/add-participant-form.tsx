import { Alert, Button, Group, Modal, Stack, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StudySite } from '#domain/access/permissions.ts';
import { Section } from '#ui/section.tsx';
import { AgreementField } from '../agreements/agreement-field.tsx';
import { focusIfLost } from '../shared/use-focus-return.ts';
import { useMyStudies } from '../shared/use-my-studies.ts';
import { DuplicateWarning } from './duplicate-warning.tsx';
import { DiscardDialog } from '../shared/discard-dialog.tsx';
import { FormFooter } from '../shared/form-footer.tsx';
import { ParticipantFields } from './form/participant-fields.tsx';
import type { Leaving } from '../shared/use-leave-guard.ts';
import { ReferralSourceSelect } from './referral-source-select.tsx';
import type { AddParticipant } from './use-add-participant.ts';

interface AddParticipantFormProps {
  flow: AddParticipant;
  leaving: Leaving;
  studySite?: StudySite;
  warning: 'inline' | 'dialog';
}

function StudySection({ flow, studySite }: { flow: AddParticipant; studySite: StudySite }): ReactNode {
  const { t } = useTranslation('participants');
  const study = useMyStudies().find(({ studyId }) => studyId === studySite.studyId);
  const site = study?.siteDetailsList.find(({ siteUuid }) => siteUuid === studySite.siteId);
  return (
    <Section title={t('sections.study')}>
      <Text size="sm" data-wide>
        {study?.trialName} · {site?.siteName}
      </Text>
      <ReferralSourceSelect
        studyId={studySite.studyId}
        withAsterisk
        data-autofocus
        {...flow.editor.form.getInputProps('referralSource')}
      />
    </Section>
  );
}

function Actions({
  flow: { state, send, submit, editor },
  leaving,
}: Pick<AddParticipantFormProps, 'flow' | 'leaving'>): ReactNode {
  const { t } = useTranslation(['participants', 'common']);
  const busy = state.hasTag('busy');
  if (state.can({ type: 'retry' })) {
    const instead = state.can({ type: 'skipLink' }) ? 'skipLink' : 'edit';
    return (
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={() => send({ type: instead })}>
          {t(`form.${instead}`)}
        </Button>
        <Button onClick={() => send({ type: 'retry' })} ref={focusIfLost}>
          {t('common:retry')}
        </Button>
      </Group>
    );
  }
  return (
    <Group justify="flex-end" gap="xs">
      <Button variant="subtle" color="gray" onClick={leaving.leave} disabled={busy}>
        {t('common:cancel')}
      </Button>
      <Button variant="default" onClick={() => submit('lead')} disabled={busy}>
        {t('form.saveAsLead')}
      </Button>
      <Button type="submit" form={editor.formId} loading={busy}>
        {t('common:save')}
      </Button>
    </Group>
  );
}

/** The person exists by now, so nothing that happens to the file can lose them. */
function UploadAfterAdding({ flow: { agreement, finish } }: { flow: AddParticipant }): ReactNode {
  const { t } = useTranslation('agreements');
  return (
    <Stack pb="md">
      <Text size="sm">{t('afterAdding')}</Text>
      <AgreementField upload={agreement} />
      <Button variant="default" ml="auto" disabled={agreement.state.matches('uploading')} onClick={finish}>
        {t('continueWithout')}
      </Button>
    </Stack>
  );
}

export function AddParticipantForm({ flow, leaving, studySite, warning }: AddParticipantFormProps): ReactNode {
  const { t } = useTranslation(['participants', 'agreements', 'files']);
  const { state, editor, agreement } = flow;
  if (!agreement.state.context.awaitsPerson) return <UploadAfterAdding flow={flow} />;
  const isMatch = state.matches('match');
  const linkFailure = state.can({ type: 'skipLink' }) ? 'form.linkFailed' : 'form.existingLinkFailed';
  return (
    <>
      <ParticipantFields
        editor={editor}
        disabled={state.hasTag('locked')}
        onSubmit={() => flow.submit('complete')}
        onDiscardDraft={() => editor.rebase(editor.baseline)}
        last={
          <Section title={t('agreements:title')}>
            <AgreementField upload={agreement} />
          </Section>
        }
      >
        {studySite && <StudySection flow={flow} studySite={studySite} />}
      </ParticipantFields>
      <FormFooter
        failure={state.context.failure}
        failureTitle={t(state.matches('linkFailed') ? linkFailure : 'form.saveFailed')}
      >
        {isMatch && warning === 'inline' ? (
          <Alert color="yellow" icon={<IconUsers size={18} />} title={t('duplicates.title')}>
            <DuplicateWarning flow={flow} />
          </Alert>
        ) : (
          <Actions flow={flow} leaving={leaving} />
        )}
      </FormFooter>
      <Modal
        opened={isMatch && warning === 'dialog'}
        onClose={() => flow.send({ type: 'edit' })}
        title={t('duplicates.title')}
        size={600}
        withCloseButton={false}
        centered
      >
        <DuplicateWarning flow={flow} />
      </Modal>
      <DiscardDialog {...leaving.dialog} />
    </>
  );
}
