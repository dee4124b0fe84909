import { Button, Skeleton, Tabs } from '@mantine/core';
import { IconDeviceMobile } from '@tabler/icons-react';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useSearchParams } from 'wouter';
import { MAY_SET_UP } from '#domain/digital/rights.ts';
import type { StudyRecord } from '#domain/studies/study.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { useAccount } from '../session/use-account.ts';
import { DIGITAL_SECTIONS, type SectionProps } from './sections.ts';
import { useEnabling } from './use-digital-setup.ts';

function Enabling({ study, readOnly }: SectionProps): ReactNode {
  const { t } = useTranslation('digital-setup');
  const { ask, dialog } = useEnabling(study.studyId);
  const isDraft = !study.isPublished;
  return (
    <>
      <EmptyState
        icon={IconDeviceMobile}
        title={t('enable.title')}
        description={t(isDraft ? 'enable.hint' : 'enable.tooLate')}
      >
        {isDraft && !readOnly && <Button onClick={() => ask([])}>{t('enable.action')}</Button>}
      </EmptyState>
      <ConfirmDialog {...dialog} isHarmless title={t('enable.question')} confirmLabel={t('enable.confirm')}>
        {t('enable.warning')}
      </ConfirmDialog>
    </>
  );
}

export default function DigitalPanel({ study }: { study: StudyRecord }): ReactNode {
  const { t } = useTranslation('digital-setup');
  const [address] = useLocation();
  const [parameters] = useSearchParams();
  const readOnly = !useAccount().may(MAY_SET_UP) || study.archived;
  const section = DIGITAL_SECTIONS.find(({ key }) => key === parameters.get('section')) ?? DIGITAL_SECTIONS[0];
  if (!study.dctStudyEnabled || !section) return <Enabling study={study} readOnly={readOnly} />;
  return (
    <Tabs value={section.key} variant="pills">
      <Tabs.List aria-label={t('sections.label')}>
        {DIGITAL_SECTIONS.map(({ key, label }) => (
          // Links, so that a section with unsaved typing asks before it is left.
          <Tabs.Tab
            key={key}
            value={key}
            renderRoot={(props: object) => <Link {...props} replace href={`${address}?section=${key}`} />}
          >
            {t(label)}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value={section.key} pt="md">
        <Suspense fallback={<Skeleton h={240} />}>
          <section.Panel study={study} readOnly={readOnly} />
        </Suspense>
      </Tabs.Panel>
    </Tabs>
  );
}
