import { Skeleton, Stack, Text, Title, UnstyledButton } from '@mantine/core';
import { IconArrowsSort, IconPlus } from '@tabler/icons-react';
import { Suspense, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Visit } from '#domain/visits/visit.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { FormOrderDialog, FormTimingDialog } from './form-dialogs.tsx';
import { useVisitForms, type VisitForm } from './use-visit-forms.ts';
import classes from './visit-plan.module.css';

const ARROWS: Partial<Record<string, [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = ARROWS[event.key];
  const cell = event.currentTarget.closest<HTMLTableCellElement>('td, th');
  const row = cell?.closest('tr');
  if (!step || !cell || !row) return;
  event.preventDefault();
  row.closest('table')?.rows[row.rowIndex + step[0]]?.cells[cell.cellIndex + step[1]]?.querySelector('button')?.focus();
}

export function FormsGrid({
  studyId,
  plan,
  mayEdit,
}: {
  studyId: string;
  plan: readonly Visit[];
  mayEdit: boolean;
}): ReactNode {
  const { t } = useTranslation('visit-plan');
  const grid = useVisitForms(studyId, plan);
  const { forms, failure } = grid;
  const [opened, open] = useState<{ visitId: string; form?: VisitForm }>();
  const openedVisit = plan.find(({ visitId }) => visitId === opened?.visitId);
  const close = (): void => open(undefined);

  const timingText = ({ assignmentType, repeatEvery, repeatUnit, repeatCount }: VisitForm): string =>
    repeatUnit
      ? t(`forms.every.${repeatUnit}`, { count: repeatEvery ?? 1, times: repeatCount })
      : t(`forms.types.${assignmentType}`);

  function cellOf(visit: Visit, { formId, name, isAssignable }: NonNullable<typeof forms>[number]): ReactNode {
    const position = visit.formAssignments.findIndex((one) => one.formId === formId);
    const form = visit.formAssignments[position];
    const names = { form: name, visit: visit.name };
    const text = form && `${position + 1}. ${timingText(form)}`;
    if (!mayEdit || (!form && !isAssignable)) return text;
    return (
      <UnstyledButton
        className={classes.cell}
        data-assigned={form ? true : undefined}
        onKeyDown={moveFocus}
        aria-label={text ? `${t('forms.at', names)}: ${text}` : t('forms.assign', names)}
        onClick={() => (form ? open({ visitId: visit.visitId, form }) : grid.assign(visit, formId))}
      >
        {text ?? <IconPlus size={14} aria-hidden />}
      </UnstyledButton>
    );
  }

  const headingOf = ({ visitId, name, formAssignments }: Visit): ReactNode =>
    mayEdit && formAssignments.length > 1 ? (
      <UnstyledButton
        className={classes.cell}
        aria-label={t('forms.order', { name })}
        onKeyDown={moveFocus}
        onClick={() => open({ visitId })}
      >
        {name}
        <IconArrowsSort size={13} aria-hidden />
      </UnstyledButton>
    ) : (
      <span className={classes.cell}>{name}</span>
    );

  return (
    <Stack gap={6} mt="md">
      <Title order={2} size="h5">
        {t('forms.title')}
      </Title>
      {failure && <LoadFailed {...failure} />}
      {!forms && <Skeleton h={120} />}
      {forms && !failure && (forms.length === 0 || mayEdit) && (
        <Text size="sm" c="dimmed">
          {t(forms.length === 0 ? 'forms.empty' : 'forms.hint')}
        </Text>
      )}
      {forms && forms.length > 0 && (
        <section
          className={classes.frame}
          tabIndex={mayEdit ? undefined : 0}
          aria-label={t('forms.title')}
          aria-busy={grid.isBusy}
        >
          <table className={classes.grid}>
            <thead>
              <tr>
                <th>{t('forms.form')}</th>
                {plan.map((visit) => (
                  <th key={visit.visitId}>{headingOf(visit)}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {forms.map((form) => (
                <tr key={form.formId}>
                  <th scope="row">{form.name}</th>
                  {plan.map((visit) => (
                    <td key={visit.visitId}>{cellOf(visit, form)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
      <Suspense>
        {openedVisit &&
          (opened?.form ? (
            <FormTimingDialog visit={openedVisit} assigned={opened.form} grid={grid} onClose={close} />
          ) : (
            <FormOrderDialog visit={openedVisit} grid={grid} onClose={close} />
          ))}
      </Suspense>
    </Stack>
  );
}
