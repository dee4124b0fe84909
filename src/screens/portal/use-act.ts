import { useMutation } from '@tanstack/react-query';
import { failureOf, type Failure } from '#domain/platform/failure.ts';

export interface Act<Input = void> {
  run: (input: Input) => void;
  isBusy: boolean;
  failure: Failure | null;
}

/** One call that a button makes, with no steps of its own. */
export function useAct<Input = void>(act: (input: Input) => Promise<unknown>): Act<Input> {
  const { mutate, isPending, error } = useMutation({ mutationFn: (input: Input) => act(input), networkMode: 'always' });
  return { run: mutate, isBusy: isPending, failure: error && failureOf(error) };
}
