import { Checkbox, Group, Radio, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportReport } from '#contract/imports.ts';
import { DATE_ORDERS, type DateChoices, type DateOrder } from '#domain/imports/report.ts';
import classes from './imports.module.css';

interface DateChoicesProps {
  report: ImportReport;
  chosen: DateChoices;
  onChange: (choices: DateChoices) => void;
}

/** Only the questions that this file raises, or has had answered. */
export function DateChoicesPanel({ report: { dateOrder, dateDoubts }, chosen, onChange }: DateChoicesProps): ReactNode {
  const { t } = useTranslation('imports');
  const asksOrder = dateOrder !== null || dateDoubts.includes('dateOrder');
  const ticks = (['shortYears', 'serialDates'] as const).filter(
    (doubt) => chosen[doubt] !== undefined || dateDoubts.includes(doubt),
  );
  if (!asksOrder && ticks.length === 0) return null;
  return (
    <Stack gap="xs" className={classes.dates} data-open={dateDoubts.length > 0 || undefined}>
      {asksOrder && (
        <Radio.Group
          label={t('dates.order')}
          value={chosen.dateOrder ?? dateOrder}
          onChange={(order) => onChange({ dateOrder: order as DateOrder })}
        >
          <Group gap="md" mt={6}>
            {DATE_ORDERS.map((order) => (
              <Radio key={order} value={order} label={t(`dates.${order}`)} />
            ))}
          </Group>
        </Radio.Group>
      )}
      {ticks.map((doubt) => (
        <Checkbox
          key={doubt}
          label={t(`dates.${doubt}`)}
          checked={chosen[doubt] ?? false}
          onChange={(event) => onChange({ [doubt]: event.currentTarget.checked })}
        />
      ))}
    </Stack>
  );
}
