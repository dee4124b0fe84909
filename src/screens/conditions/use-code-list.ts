import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getCodeList, loadCodeList, MAX_CODES_MEGABYTES, type CodeList } from '#contract/conditions.ts';
import { call } from '#services/api-client.ts';
import { requireSize } from '#services/files.ts';
import { refresh } from '#services/query-client.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useUpload, type Upload } from '../files/use-upload.ts';
import { useAccount } from '../session/use-account.ts';

export function useCodeList(): { list: UseQueryResult<CodeList>; upload: Upload; mayLoad: boolean; megabytes: number } {
  const { t } = useTranslation('registry');
  const list = useQuery({ queryKey: ['conditions', 'list'], queryFn: () => call(getCodeList, {}) });
  const upload = useUpload(async (sending) => {
    requireSize(sending.file, MAX_CODES_MEGABYTES);
    const { count } = await call(loadCodeList, sending).finally(() => refresh('conditions'));
    toastSuccess(t('codes.done', { count }));
  });
  return { list, upload, mayLoad: useAccount().may(loadCodeList.permission), megabytes: MAX_CODES_MEGABYTES };
}
