import { Box, Button, CloseButton, Group, NumberInput, Stack, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Leaderboard } from '#contract/dashboards.ts';
import { MAX_LEADERBOARD_ROWS } from '#domain/dashboards/widgets.ts';
import { SettingDialog } from '../setting-dialog.tsx';
import { useLeaderboard, type WidgetProps } from '../use-dashboard.ts';
import { useLeaderboardEdit, type SettingPlace } from '../use-settings.ts';
import { OriginNote } from './origin-note.tsx';
import { Awaited, Bar, Nothing, WidgetCard } from './widget-card.tsx';
import classes from './widgets.module.css';

const BLANK_ROW = { principalInvestigator: '', country: '', numberRandomized: 0 };
const FIRST_ROWS = 8;

/** A site's country is a code. One that was typed is shown as typed. */
const countryName = (country: string | null, language: string): string =>
  country && /^[A-Z]{2}$/.test(country)
    ? (new Intl.DisplayNames(language, { type: 'region' }).of(country) ?? country)
    : (country ?? '');

function RowsDialog({ leaderboard, ...place }: SettingPlace & { leaderboard: Leaderboard }): ReactNode {
  const { t, i18n } = useTranslation('dashboards');
  const shown = leaderboard.rows.slice(0, MAX_LEADERBOARD_ROWS).map((row) => ({
    principalInvestigator: row.principalInvestigator ?? '',
    country: countryName(row.country, i18n.language),
    numberRandomized: row.numberRandomized,
  }));
  const edit = useLeaderboardEdit(place, shown.length > 0 ? shown : [BLANK_ROW], leaderboard);
  const { form } = edit;
  const rows = form.values.value;
  return (
    <SettingDialog edit={edit} title={t('leaderboard.enter')} size={720}>
      <Text size="sm" c="dimmed">
        {t('origin.hint')}
      </Text>
      <Stack gap="xs" my="md">
        {rows.map((_, index) => (
          // oxlint-disable-next-line react/no-array-index-key -- A row has no identity, and its inputs hold no state.
          <Group
            key={index}
            component="fieldset"
            aria-label={t('leaderboard.row', { number: index + 1 })}
            bd={0}
            p={0}
            m={0}
            gap="xs"
            align="flex-start"
          >
            <TextInput
              flex="2 1 200px"
              label={t('leaderboard.investigator')}
              withAsterisk
              {...form.getInputProps(`value.${index}.principalInvestigator`)}
            />
            <TextInput
              flex="1 1 110px"
              label={t('leaderboard.country')}
              withAsterisk
              {...form.getInputProps(`value.${index}.country`)}
            />
            <NumberInput
              w={120}
              label={t('leaderboard.randomized')}
              withAsterisk
              allowDecimal={false}
              allowNegative={false}
              hideControls
              {...form.getInputProps(`value.${index}.numberRandomized`)}
            />
            <CloseButton
              mt={28}
              aria-label={t('leaderboard.removeRow', { number: index + 1 })}
              disabled={rows.length === 1}
              onClick={() => form.setFieldValue('value', rows.toSpliced(index, 1))}
            />
          </Group>
        ))}
        <Button
          size="xs"
          variant="default"
          w="fit-content"
          leftSection={<IconPlus size={14} aria-hidden />}
          disabled={rows.length >= MAX_LEADERBOARD_ROWS}
          onClick={() => form.setFieldValue('value', [...rows, BLANK_ROW])}
        >
          {t('leaderboard.addRow')}
        </Button>
      </Stack>
    </SettingDialog>
  );
}

function Ranking({ rows }: Pick<Leaderboard, 'rows'>): ReactNode {
  const { t, i18n } = useTranslation('dashboards');
  const [showsAll, { toggle }] = useDisclosure();
  if (rows.length === 0) return <Nothing>{t('leaderboard.empty')}</Nothing>;
  const most = Math.max(1, ...rows.map(({ numberRandomized }) => numberRandomized));
  return (
    <>
      <table className={classes.ranking} aria-label={t('widgets.leaderboard')}>
        <thead>
          <tr>
            <Box component="th" w={40}>
              {t('leaderboard.rank')}
            </Box>
            <th>{t('leaderboard.investigator')}</th>
            <th>{t('leaderboard.country')}</th>
            <Box component="th" w="30%">
              {t('leaderboard.randomized')}
            </Box>
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, showsAll ? undefined : FIRST_ROWS).map((row, index) => (
            // oxlint-disable-next-line react/no-array-index-key -- Rows that were typed may be alike.
            <tr key={index}>
              <td>{rows.findIndex(({ numberRandomized }) => numberRandomized === row.numberRandomized) + 1}</td>
              <td>
                <Text size="sm" fw={600} style={{ overflowWrap: 'anywhere' }}>
                  {row.principalInvestigator ?? t('leaderboard.nobody')}
                </Text>
                <Text size="xs" c="dimmed">
                  {row.siteName}
                </Text>
              </td>
              <td>{countryName(row.country, i18n.language)}</td>
              <Box component="td">
                <Group gap="xs" wrap="nowrap">
                  <Box flex={1}>
                    <Bar share={row.numberRandomized / most} />
                  </Box>
                  <Text size="sm" fw={600} miw={`${String(most).length}ch`}>
                    {row.numberRandomized.toLocaleString(i18n.language)}
                  </Text>
                </Group>
              </Box>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > FIRST_ROWS && (
        <Button size="compact-sm" variant="subtle" color="gray" onClick={toggle}>
          {showsAll ? t('showFewer') : t('showAll', { total: rows.length })}
        </Button>
      )}
    </>
  );
}

export function LeaderboardWidget(props: WidgetProps): ReactNode {
  const { studyId, mayEdit } = props;
  const query = useLeaderboard(studyId);
  const leaderboard = query.data;
  return (
    <WidgetCard
      type="leaderboard"
      settings={
        mayEdit &&
        leaderboard &&
        ((onClose) => <RowsDialog studyId={studyId} leaderboard={leaderboard} onClose={onClose} />)
      }
    >
      {leaderboard ? <Ranking rows={leaderboard.rows} /> : <Awaited query={query} />}
      {leaderboard && <OriginNote {...props} widget="leaderboard" origin={leaderboard} />}
    </WidgetCard>
  );
}
