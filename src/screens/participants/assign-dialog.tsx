import { Alert, Button, Group, List, Modal, NativeSelect, ScrollArea, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '#i18n/describe-failure.ts';
import { useFocusReturn } from '../shared/use-focus-return.ts';
import { ReferralSourceSelect } from './referral-source-select.tsx';
import { useAssignToStudy, type AssignToStudy } from './use-assign-to-study.ts';

interface AssignDialogProps {
  /** Names by participant id. */
  people: ReadonlyMap<string, string>;
  /** With those who could not be assigned, or with nothing if the dialog was cancelled. */
  onClose: (refusedIds: string[] | undefined) => void;
}

function Choice({ flow: { state, send, studies } }: { flow: AssignToStudy }): ReactNode {
  const { t } = useTranslation(['participants', 'common']);
  const required = (value: string): string | null => (value ? null : describeFailure({ code: 'Required' }));
  const form = useForm({
    initialValues: { studyId: '', siteId: '', referralSource: '' },
    validate: { studyId: required, siteId: required },
  });
  const sitesOf = (chosen: string): AssignToStudy['studies'][number]['siteDetailsList'] =>
    studies.find(({ studyId }) => studyId === chosen)?.siteDetailsList ?? [];
  const chooseStudy = (studyId: string): void => {
    const [only, another] = sitesOf(studyId);
    form.setValues({ studyId, siteId: only && !another ? only.siteUuid : '', referralSource: '' });
    form.clearErrors();
  };
  const { studyId } = form.values;
  return (
    <form
      noValidate
      onSubmit={form.onSubmit((values) =>
        send({ type: 'assign', assignment: { ...values, referralSource: values.referralSource || undefined } }),
      )}
    >
      <Stack gap="sm">
        <NativeSelect
          label={t('common:study')}
          withAsterisk
          data-autofocus
          data={['', ...studies.map((study) => ({ value: study.studyId, label: study.trialName }))]}
          {...form.getInputProps('studyId')}
          onChange={({ currentTarget }) => chooseStudy(currentTarget.value)}
        />
        <NativeSelect
          label={t('common:site')}
          withAsterisk
          disabled={!studyId}
          data={['', ...sitesOf(studyId).map(({ siteUuid, siteName }) => ({ value: siteUuid, label: siteName }))]}
          {...form.getInputProps('siteId')}
        />
        <ReferralSourceSelect studyId={studyId} {...form.getInputProps('referralSource')} />
        {state.context.failure && <Alert color="red">{describeFailure(state.context.failure)}</Alert>}
        <Group justify="flex-end" gap="xs" mt="xs">
          <Button variant="default" onClick={() => send({ type: 'close' })} disabled={!state.can({ type: 'close' })}>
            {t('common:cancel')}
          </Button>
          <Button type="submit" loading={state.matches('assigning')}>
            {t('assign.confirm')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

export default function AssignDialog({ people, onClose }: AssignDialogProps): ReactNode {
  const { t } = useTranslation(['participants', 'common']);
  const flow = useAssignToStudy([...people.keys()], onClose);
  useFocusReturn();
  const { refusals } = flow.state.context;
  const close = (): void => flow.send({ type: 'close' });
  return (
    <Modal opened onClose={close} title={t('assign.title', { count: people.size })} withCloseButton={false} centered>
      {flow.state.matches('partlyAssigned') ? (
        <Stack gap="sm">
          <Alert color="yellow" title={t('assign.refused', { count: refusals.length })}>
            <ScrollArea.Autosize mah="45dvh" viewportProps={{ tabIndex: 0 }}>
              <List size="sm" spacing={6} listStyleType="none" p={0}>
                {refusals.map((refusal) => (
                  <List.Item key={refusal.participantId}>
                    <Text size="sm" fw={600}>
                      {t('toasts.unableToAssign', { name: people.get(refusal.participantId) })}
                    </Text>
                    {describeFailure(refusal)}
                  </List.Item>
                ))}
              </List>
            </ScrollArea.Autosize>
          </Alert>
          <Button variant="default" onClick={close} ml="auto">
            {t('common:close')}
          </Button>
        </Stack>
      ) : (
        <Choice flow={flow} />
      )}
    </Modal>
  );
}
