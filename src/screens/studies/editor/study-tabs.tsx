import { Box, Skeleton, Tabs } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import { Suspense, useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccount } from '../../session/use-account.ts';
import { EditForm } from '../../shared/edit-form.tsx';
import { describeValue } from './describe-value.ts';
import type { FieldPanelProps } from './field-panels.tsx';
import { highlightedFields } from './fields.tsx';
import { FIRST_TAB, STUDY_TABS, tabOf } from './tabs.ts';

interface StudyTabsProps extends FieldPanelProps {
  selected: string | null | undefined;
  onSelect: (tab: string) => void;
  readOnly?: boolean;
}

/** One form runs across the tabs of fields, so moving between them loses nothing. */
export function StudyTabs({ edit, study, selected, onSelect, readOnly = false }: StudyTabsProps): ReactNode {
  const { t } = useTranslation('studies');
  const { may } = useAccount();
  const tabs = STUDY_TABS.filter(
    (tab) => (study !== undefined || 'Fields' in tab) && (!tab.permission || may(tab.permission)),
  );
  const tab = tabs.find(({ key }) => key === selected) ?? FIRST_TAB;
  const [kept, setKept] = useState<string[]>([]);
  if ('Fields' in tab && tab.staysMounted && !kept.includes(tab.key)) setKept([...kept, tab.key]);
  const { errors } = edit.form;
  const faulty = Object.keys(errors).map(tabOf);
  const lacking = readOnly ? [] : highlightedFields(edit).map(tabOf);

  // A refused save opens the tab of its first fault. Typing only takes faults away, and must not change the tab.
  const shown = useRef(0);
  const revealFault = useEffectEvent((faults: object) => {
    const [first] = Object.keys(faults).map(tabOf);
    const isFromTyping = faulty.length < shown.current;
    shown.current = faulty.length;
    if (!first || isFromTyping || faulty.includes(tab.key)) return;
    onSelect(first);
    requestAnimationFrame(() =>
      document.getElementById(edit.formId)?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus(),
    );
  });
  useEffect(() => revealFault(errors), [errors]);

  function markOf(key: string): ReactNode {
    if (faulty.includes(key))
      return <IconAlertCircle size={14} color="var(--mantine-color-red-text)" aria-label={t('form.hasFaults')} />;
    return (
      lacking.includes(key) && (
        <IconAlertCircle size={14} color="var(--mantine-color-orange-text)" aria-label={t('form.needed')} />
      )
    );
  }
  return (
    <Tabs value={tab.key} styles={{ tab: { paddingInline: 10 } }} onChange={(key) => key && onSelect(key)}>
      <Tabs.List>
        {tabs.map(({ key, label }) => (
          <Tabs.Tab key={key} value={key} rightSection={markOf(key)}>
            {t(label)}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value={tab.key} pt="md">
        <Box maw={1000}>
          <Suspense fallback={<Skeleton h={240} />}>{'Panel' in tab && study && <tab.Panel study={study} />}</Suspense>
          <EditForm
            edit={edit}
            labelOf={(field) => t(`fields.${field}`)}
            describe={(field, value) => describeValue(t, field, value)}
            readOnly={readOnly || ('Panel' in tab && !edit.isEdited)}
            saveLabel={study ? undefined : t('form.saveDraft')}
          >
            <Suspense fallback={<Skeleton h={240} />}>
              {tabs.map(
                (one) =>
                  'Fields' in one &&
                  (one === tab || kept.includes(one.key)) && (
                    <Box key={one.key} display={one === tab ? 'contents' : 'none'}>
                      <one.Fields edit={edit} study={study} />
                    </Box>
                  ),
              )}
            </Suspense>
          </EditForm>
        </Box>
      </Tabs.Panel>
    </Tabs>
  );
}
