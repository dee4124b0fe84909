import { useEffect, useReducer } from 'react';
import type { Question as ModelQuestion } from 'survey-core';

/** Draws the component again whenever the question's value, faults or mode change. */
export function useModelChanges(model: ModelQuestion): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    model.onPropertyChanged.add(redraw);
    return () => model.onPropertyChanged.remove(redraw);
  }, [model]);
}
