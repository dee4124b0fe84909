import { useEffect } from 'react';
import { useSearchParams } from 'wouter';
import { pagingFields } from '#domain/platform/paging.ts';

/** A list's page, kept in the address. */
export function usePageAddress(): [page: number, show: (page: number) => void] {
  const [address, setAddress] = useSearchParams();
  const page = pagingFields.page.safeParse(address.get('page')).data ?? 0;
  return [page, (next) => setAddress({ ...Object.fromEntries(address), page: String(next) }, { replace: true })];
}

/** Working through a list can empty its last page. */
export function useLeaveEmptyPage(isEmpty: boolean): void {
  const [page, show] = usePageAddress();
  useEffect(() => {
    if (isEmpty && page > 0) show(0);
  }, [isEmpty, page, show]);
}
