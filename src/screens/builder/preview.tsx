import { Button, Group, Paper, SegmentedControl, Stack, Text } from '@mantine/core';
import { IconEyeOff } from '@tabler/icons-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { contentFaults } from '#domain/builder/work.ts';
import type { FormDefinition } from '#domain/forms/definition.ts';
import { elementsOf } from '#domain/forms/elements.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { toastSuccess } from '#ui/toasts.ts';
import { useToday } from '../shared/use-today.ts';
import { FormModel } from '../survey/form-model.ts';
import { FormView } from '../survey/form-view.tsx';

const WIDTHS = { desktop: 960, phone: 375 };
type Device = keyof typeof WIDTHS;

interface PreviewProps {
  json: FormDefinition;
  unread?: string;
  /** The position of the page to open. */
  page?: number;
}

function Trial({
  json,
  page = 0,
  device,
  onRestart,
  children,
}: PreviewProps & { device: Device; onRestart: () => void; children: ReactNode }): ReactNode {
  const { t } = useTranslation('builder');
  const today = useToday();
  const form = useMemo(() => {
    const model = new FormModel(json, {}, { today, priorAnswers: {} });
    model.currentPageNo = Math.max(
      0,
      model.visiblePages.findIndex((one) => one === model.pages[page]),
    );
    return model;
  }, [json, today, page]);
  return (
    <Stack gap="sm">
      <Group gap="xs" data-not-printed>
        {children}
        <Text c="dimmed" flex="1 1 200px">
          {t('preview.hint')}
        </Text>
        <Button variant="default" size="xs" onClick={() => form.showFaults() && toastSuccess(t('preview.sound'))}>
          {t('preview.check')}
        </Button>
        <Button variant="default" size="xs" onClick={onRestart}>
          {t('preview.restart')}
        </Button>
      </Group>
      <Paper
        withBorder
        p="sm"
        w="100%"
        maw={WIDTHS[device]}
        mx="auto"
        component="section"
        aria-label={t('tabs.preview')}
      >
        <FormView form={form} />
      </Paper>
    </Stack>
  );
}

export default function Preview({ json, unread, page }: PreviewProps): ReactNode {
  const { t } = useTranslation('builder');
  const [device, setDevice] = useState<Device>('desktop');
  const [round, setRound] = useState(0);
  const isSound = useMemo(() => contentFaults({ json, unread }).length === 0, [json, unread]);
  if (!isSound || elementsOf(json).length === 0)
    return (
      <EmptyState
        icon={IconEyeOff}
        title={t('preview.none')}
        description={t(isSound ? 'preview.empty' : 'preview.faulty')}
      />
    );
  return (
    <Trial key={round} json={json} page={page} device={device} onRestart={() => setRound(round + 1)}>
      <SegmentedControl
        size="xs"
        aria-label={t('preview.width')}
        data={(['desktop', 'phone'] as const).map((value) => ({ value, label: t(`preview.${value}`) }))}
        value={device}
        onChange={setDevice}
      />
    </Trial>
  );
}
