import { useSyncExternalStore } from 'react';
import type { FormModel } from '../../survey/form-model.ts';

/** An answer can hide the pages that follow, so a page can become the last without being turned. */
export function useModelPage(form: FormModel): { isLast: boolean } {
  const subscribe = (onChange: () => void): (() => void) => {
    const stop = form.onAnswered(onChange);
    form.onCurrentPageChanged.add(onChange);
    return () => {
      stop();
      form.onCurrentPageChanged.remove(onChange);
    };
  };
  return { isLast: useSyncExternalStore(subscribe, () => form.isLastPage) };
}
