import { ActionIcon, Group, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface StepperButtonsProps<Row> {
  rows: readonly Row[];
  index: number;
  onStep: (row: Row) => void;
}

/** Previous and next, for a dialog that shows one row of a table. At either end the button keeps the focus. */
export function StepperButtons<Row>({ rows, index, onStep }: StepperButtonsProps<Row>): ReactNode {
  const { t } = useTranslation();
  const button = (row: Row | undefined, label: string, icon: ReactNode): ReactNode => (
    <ActionIcon
      variant="default"
      aria-label={label}
      aria-disabled={!row}
      data-disabled={!row || undefined}
      onClick={() => row && onStep(row)}
    >
      {icon}
    </ActionIcon>
  );
  return (
    <Group gap="xs" wrap="nowrap">
      {button(rows[index - 1], t('stepper.previous'), <IconChevronLeft size={16} aria-hidden />)}
      <Text size="xs" c="dimmed" aria-live="polite">
        {t('stepper.position', { number: index + 1, total: rows.length })}
      </Text>
      {button(rows[index + 1], t('stepper.next'), <IconChevronRight size={16} aria-hidden />)}
    </Group>
  );
}
