import { Group, Radio, Skeleton, Stack, Text } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PREVIEW_ADDRESS } from '#domain/digital/preview.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { PREVIEW_STAGES, type PreviewStage } from './preview-answers.ts';
import classes from './preview-section.module.css';
import type { SectionProps } from './sections.ts';
import { usePreview } from './use-preview.ts';

export default function PreviewSection({ study }: SectionProps): ReactNode {
  const { t } = useTranslation('digital-setup');
  const frame = useRef<HTMLIFrameElement>(null);
  const [stage, setStage] = useState<PreviewStage>('reviewing');
  const { data, error, refetch } = usePreview(study, stage, frame);
  if (!data && error) return <LoadFailed error={error} onRetry={refetch} />;
  return (
    <Group align="start" gap="xl">
      <Stack flex="0 1 300px">
        <Text c="dimmed">{t('preview.hint')}</Text>
        <Radio.Group label={t('preview.stage')} value={stage} onChange={(chosen) => setStage(chosen as PreviewStage)}>
          <Stack gap="xs" mt="xs">
            {PREVIEW_STAGES.map((value) => (
              <Radio key={value} value={value} label={t(`preview.stages.${value}`)} />
            ))}
          </Stack>
        </Radio.Group>
      </Stack>
      {data ? (
        <iframe ref={frame} className={classes.phone} title={t('sections.preview')} src={PREVIEW_ADDRESS} />
      ) : (
        <Skeleton className={classes.phone} w={395} h={520} />
      )}
    </Group>
  );
}
