import { useSearchParams } from 'wouter';

/** One of `choices`, kept in the address. The first is the default. */
export function useAddressChoice<Choice extends string>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
): [Choice, (choice: string) => void] {
  const [parameters, setParameters] = useSearchParams();
  return [
    choices.find((choice) => choice === parameters.get(name)) ?? choices[0],
    (choice) => setParameters({ ...Object.fromEntries(parameters), [name]: choice }, { replace: true }),
  ];
}
