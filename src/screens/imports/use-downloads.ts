import { useTranslation } from 'react-i18next';
import type { ImportReport } from '#contract/imports.ts';
import { TEMPLATE_FIELDS } from '#domain/imports/participant-columns.ts';
import { refusedRowsCsv } from '#domain/imports/refused-rows.ts';
import { writeCsv } from '#domain/platform/csv.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { saveFile } from '#services/save-file.ts';

export const saveCsv = (name: string, text: string): void =>
  saveFile(`${name}.csv`, new Blob([text], { type: 'text/csv' }));

interface Refusals extends Pick<ImportReport, 'columns'> {
  rows: Pick<ImportReport['rows'][number], 'line' | 'status' | 'errors' | 'cells'>[];
}

export function useDownloads(): { saveTemplate: () => void; saveRefused: (report: Refusals) => void } {
  const { t } = useTranslation('imports');
  const saveTemplate = (): void => {
    const header = TEMPLATE_FIELDS.map((field) => (field === 'dob' ? t('files.birthHeader') : t(`fields.${field}`)));
    saveCsv(t('files.template'), writeCsv([header]));
  };
  const saveRefused = ({ columns, rows }: Refusals): void => {
    const refused = rows
      .filter(({ status }) => status === 'invalid')
      .map(({ line, errors, cells = [] }) => {
        const causes = errors.map((error) =>
          error.column
            ? t('rows.inColumn', { column: error.column, cause: describeFailure(error) })
            : describeFailure(error),
        );
        return { line, cells, reason: causes.join(' / ') };
      });
    saveCsv(t('files.refused'), refusedRowsCsv(columns, refused, { line: t('files.line'), reason: t('files.reason') }));
  };
  return { saveTemplate, saveRefused };
}
