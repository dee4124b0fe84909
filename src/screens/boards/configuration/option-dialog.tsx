import { Group, NativeSelect, Radio, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_OPTION_TITLE_LENGTH, type ConfiguredOption } from '#domain/boards/configuration.ts';
import { isFinalColumn, type OptionList } from '#domain/boards/options.ts';
import { COLOURS, PALETTE } from '#domain/boards/palette.ts';
import { EditForm } from '../../shared/edit-form.tsx';
import { RecordDialog } from '../../shared/record-dialog.tsx';
import { OptionBadge } from '../option-badge.tsx';
import { LISTS } from './lists.ts';
import { useOptionForm } from './use-configuration.ts';

interface OptionDialogProps {
  studyId: string;
  list: OptionList;
  listed: readonly ConfiguredOption[];
  /** Undefined for a new one. */
  option: ConfiguredOption | undefined;
  onClose: () => void;
}

export function OptionDialog({ listed, ...props }: OptionDialogProps): ReactNode {
  const { t } = useTranslation('boards');
  const { list, option } = props;
  const { holds, label } = LISTS[list];
  const stages = listed.flatMap((one) =>
    one.isSystem && one.belongsTo && !isFinalColumn(one) ? { value: one.belongsTo, label: label(one, t) } : [],
  );
  const colours = COLOURS.map((value) => ({ value, label: t(`configuration.colours.${value}`) }));
  const edit = useOptionForm({
    ...props,
    blank: { title: '', colour: 'grey', belongsTo: stages[0]?.value ?? null },
    takenTitles: listed.filter(({ id }) => id !== option?.id).map((one) => label(one, t)),
  });
  const { form } = edit;
  return (
    <RecordDialog
      edit={edit}
      title={option ? t('configuration.edit', { title: option.title }) : t(`configuration.${holds}.add`)}
    >
      <EditForm
        edit={edit}
        labelOf={(field) => t(`configuration.fields.${field}`)}
        describe={(_, value) => [...stages, ...colours].find((choice) => choice.value === value)?.label}
      >
        <Stack pb="md">
          <TextInput
            label={t('configuration.fields.title')}
            withAsterisk
            maxLength={MAX_OPTION_TITLE_LENGTH}
            data-autofocus
            {...form.getInputProps('title')}
          />
          {holds === 'column' && (
            <NativeSelect
              label={t('configuration.fields.belongsTo')}
              description={t('configuration.stageHint')}
              data={stages}
              {...form.getInputProps('belongsTo')}
            />
          )}
          {(holds === 'column' || holds === 'status') && (
            <Radio.Group label={t('configuration.fields.colour')} {...form.getInputProps('colour')}>
              <Group gap="sm" mt="xs">
                {colours.map(({ value, label: name }) => (
                  <Radio
                    key={value}
                    value={value}
                    miw={110}
                    label={<OptionBadge option={PALETTE[value]}>{name}</OptionBadge>}
                  />
                ))}
              </Group>
            </Radio.Group>
          )}
        </Stack>
      </EditForm>
    </RecordDialog>
  );
}
