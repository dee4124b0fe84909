import { Checkbox, Input, Table } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { holds, LEVELS, uniteAbilities, type Abilities, type Level, type PageKey } from '#domain/access/abilities.ts';
import { SUBJECT_GROUPS } from '#domain/access/role.ts';
import classes from './ability-matrix.module.css';

interface AbilityMatrixProps {
  value: Abilities;
  /** The ticks that this person may give. */
  grantable: Abilities;
  error: ReactNode;
  onChange: (abilities: Abilities) => void;
}

const GROUPS = Object.keys(SUBJECT_GROUPS) as (keyof typeof SUBJECT_GROUPS)[];

export function AbilityMatrix({ value, grantable, error, onChange }: AbilityMatrixProps): ReactNode {
  const { t } = useTranslation('roles');
  const errorId = useId();
  const tick = (page: PageKey, level: Level, isOn: boolean): void => {
    const others = value[page]?.filter((held) => held !== level) ?? [];
    onChange(uniteAbilities([{ ...value, [page]: isOn ? [...others, level] : others }]));
  };
  return (
    <div>
      {error && (
        <Input.Error id={errorId} role="alert" mb="xs">
          {error}
        </Input.Error>
      )}
      <Table className={classes.matrix} aria-label={t('fields.abilities')} highlightOnHover horizontalSpacing="xs">
        <Table.Thead>
          <Table.Tr>
            <Table.Th scope="col">{t('area')}</Table.Th>
            {LEVELS.map((level) => (
              <Table.Th key={level} scope="col">
                <span>{t(`levels.${level}`)}</span>
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        {GROUPS.map((group) => (
          <Table.Tbody key={group}>
            <Table.Tr>
              <Table.Th scope="rowgroup" colSpan={LEVELS.length + 1}>
                {t(`groups.${group}`)}
              </Table.Th>
            </Table.Tr>
            {SUBJECT_GROUPS[group].map((page) => (
              <Table.Tr key={page}>
                <Table.Th scope="row" py={0}>
                  {t(`subjects.${page}`)}
                </Table.Th>
                {LEVELS.map((level) => (
                  <Table.Td key={level} p={0}>
                    <label className={classes.tick} htmlFor={`${errorId}-${page}-${level}`}>
                      <Checkbox
                        id={`${errorId}-${page}-${level}`}
                        size="xs"
                        aria-label={t('tick', { subject: t(`subjects.${page}`), level: t(`levels.${level}`) })}
                        error={Boolean(error) && level === 'VIEW'}
                        aria-invalid={Boolean(error) && level === 'VIEW'}
                        checked={holds(value, `${page}:${level}`)}
                        disabled={!holds(grantable, `${page}:${level}`)}
                        onChange={({ currentTarget }) => tick(page, level, currentTarget.checked)}
                      />
                    </label>
                  </Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        ))}
      </Table>
    </div>
  );
}
