import { Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Casebook, CasebookEntry } from '#domain/exports/casebook.ts';
import classes from './casebook.module.css';

interface CasebookFormProps {
  form: Casebook['forms'][number];
  /** Whose it is. It is printed on each of the form's sheets. */
  heading: string;
  withHistory: boolean;
  timeOf: (instant: string) => string;
}

export function CasebookForm({ form, heading, withHistory, timeOf }: CasebookFormProps): ReactNode {
  const { t } = useTranslation('exports');
  const wordsFor = ({ isCount }: CasebookEntry, answer: string): string =>
    isCount && answer ? t('casebook.files', { count: Number(answer) }) : answer || '—';
  const facts = [
    form.visit,
    form.occurrence > 1 && t('casebook.occurrence', { number: form.occurrence }),
    t('casebook.version', { version: form.formVersion }),
    t(`casebook.states.${form.state}`),
  ];
  return (
    <section className={classes.form} aria-label={form.name}>
      <Group justify="space-between" gap="xs" mb={4}>
        <Title order={2} size="h4">
          {form.name}
        </Title>
        <Text size="sm" c="dimmed">
          {facts.filter(Boolean).join(' · ')}
        </Text>
      </Group>
      <table>
        <thead>
          <tr>
            <th colSpan={2}>{heading}</th>
          </tr>
        </thead>
        <tbody>
          {form.entries.map((entry) => (
            <tr key={entry.name}>
              <th scope="row">{entry.label}</th>
              <td>
                {entry.isWithheld ? (
                  <em>{t('casebook.withheld')}</em>
                ) : (
                  <strong>{wordsFor(entry, entry.answer)}</strong>
                )}
                {withHistory &&
                  entry.history.map(({ answer, by, at, reason }, index) => (
                    <Text key={index} size="xs" c="dimmed">
                      {[
                        timeOf(at),
                        by,
                        entry.history.length > 1 && wordsFor(entry, answer),
                        reason && t('casebook.reason', { reason }),
                      ]
                        .filter(Boolean)
                        .join(' · ')}
                    </Text>
                  ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {form.signatures.length === 0 && (
        <Text size="sm" c="dimmed" mt="xs">
          {t('casebook.unsigned')}
        </Text>
      )}
      {form.signatures.map(({ signerName, signedAt, supersededAt }) => (
        <Text key={signedAt} size="sm" mt="xs" c={supersededAt ? 'dimmed' : undefined}>
          {t('casebook.signed', { name: signerName, time: timeOf(signedAt) })}{' '}
          {supersededAt && <strong>{t('casebook.superseded', { time: timeOf(supersededAt) })}</strong>}
        </Text>
      ))}
    </section>
  );
}
