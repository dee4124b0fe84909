import { Alert, Button, List, Stack, TextInput } from '@mantine/core';
import { IconAlertTriangle, IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DEFAULT_THEME } from '#domain/organisation/branding.ts';
import { colourInput, coloursOf, contrastWarnings, themeOf, type Colours } from '#domain/organisation/colours.ts';
import { mayEditOrganisation } from '#domain/organisation/rights.ts';
import { isSameValue } from '#domain/platform/changes.ts';
import { Section } from '#ui/section.tsx';
import { useAccount } from '../../session/use-account.ts';
import { EditForm } from '../../shared/edit-form.tsx';
import { ThemePreview } from './theme-preview.tsx';
import classes from './themes.module.css';
import { useTheme } from './use-theme.ts';

const DEFAULTS = coloursOf(DEFAULT_THEME);
const PARTS = [
  ['navigation', ['navigationBackground', 'navigationSelected', 'navigationLabel']],
  ['buttons', ['buttonBackground', 'buttonLabel', 'outline', 'outlineLabel']],
] as const;

function Contrast({ colours }: { colours: Colours }): ReactNode {
  const { t } = useTranslation('organisation');
  const warnings = contrastWarnings(colours);
  if (warnings.length === 0)
    return (
      <Alert color="teal" icon={<IconCheck size={18} />} py="xs">
        {t('themes.readable')}
      </Alert>
    );
  return (
    <Alert color="yellow" icon={<IconAlertTriangle size={18} />} title={t('themes.hardToRead')} py="xs">
      <List size="sm" p={0}>
        {warnings.map(({ pair, ratio, needed }) => (
          <List.Item key={pair}>{t('themes.contrast', { pair: t(`themes.pairs.${pair}`), ratio, needed })}</List.Item>
        ))}
      </List>
    </Alert>
  );
}

export default function ThemesTab(): ReactNode {
  const { t } = useTranslation('organisation');
  const { may } = useAccount();
  const edit = useTheme();
  const { form } = edit;
  const labelOf = (field: keyof Colours): string => t(`themes.fields.${field}`);
  // A colour that is half typed shows as it was last saved.
  const shown = { ...edit.baseline.values };
  for (const field of Object.keys(shown) as (keyof Colours)[])
    shown[field] = colourInput.safeParse(form.values[field]).data ?? shown[field];
  const reset = (
    <Button
      variant="default"
      disabled={isSameValue(form.values, DEFAULTS) || edit.state.hasTag('locked')}
      onClick={() => form.setValues(DEFAULTS)}
    >
      {t('themes.reset')}
    </Button>
  );
  return (
    <EditForm edit={edit} labelOf={labelOf} readOnly={!may(mayEditOrganisation)} actions={reset}>
      <div className={classes.layout}>
        <div>
          {PARTS.map(([part, fields]) => (
            <Section key={part} title={t(`themes.${part}`)}>
              {fields.map((field) => (
                <TextInput
                  key={field}
                  label={labelOf(field)}
                  autoComplete="off"
                  spellCheck={false}
                  leftSectionPointerEvents="all"
                  leftSection={
                    <input
                      type="color"
                      className={classes.swatch}
                      aria-label={t('themes.pick', { name: labelOf(field) })}
                      value={shown[field].toLowerCase()}
                      onChange={({ target }) => form.setFieldValue(field, target.value.toUpperCase())}
                    />
                  }
                  {...form.getInputProps(field)}
                />
              ))}
            </Section>
          ))}
        </div>
        <Stack gap="sm">
          <ThemePreview theme={themeOf(shown)} />
          <Contrast colours={shown} />
        </Stack>
      </div>
    </EditForm>
  );
}
