import type { Chart } from '#machines/registry/chart.ts';
import { wordsForState } from '#machines/registry/wording.ts';
import { groupBy } from './arrows.ts';
import { describeTransition, type ChartWords } from './captions.ts';

/** Mermaid reads quotes, colons, semicolons, brackets and Markdown in a label, and "direction TB" anywhere in a line. */
const escaped = (text: string): string =>
  text.replace(/[^\p{L}\p{N} ,.'’▸-]|(?<=direction) /giu, (sign) => `#${sign.codePointAt(0)};`);

/** Prefixed, because a state may be called `end`, `note` or `state`. */
const keyOf = (stateId: string): string => `s_${stateId.replace(/\W/g, '_')}`;

export function toMermaid({ states, transitions }: Chart, words: ChartWords): string {
  const { wording } = words;
  const inside = (parent: string | null): string[] =>
    states
      .filter((state) => state.parent === parent)
      .flatMap(({ id, calls, hasChildren, isInitial, isFinal }) => {
        const doing = calls.map((call) => `▸ ${wording.calls?.[call]?.doing}`);
        const label = [wordsForState(wording, id).name, ...doing].map(escaped).join(hasChildren ? ' ' : '<br/>');
        return [
          `state "${label}" as ${keyOf(id)}`,
          ...(hasChildren ? [`state ${keyOf(id)} {`, ...inside(id), '}'] : []),
          ...(isInitial ? [`[*] --> ${keyOf(id)}`] : []),
          ...(isFinal ? [`${keyOf(id)} --> [*]`] : []),
        ];
      })
      .map((line) => `  ${line}`);
  // Mermaid draws only one of a state's loops, so they share a line.
  const lines = groupBy(transitions, ({ id, source, target }) => (source === target ? source : id));
  const arrows = lines.map((shared) => {
    const label = shared.map((transition) => escaped(describeTransition(words, transition))).join('<br/>');
    return `  ${keyOf(shared[0].source)} --> ${keyOf(shared[0].target)} : ${label}`;
  });
  return ['stateDiagram-v2', `  accTitle: ${escaped(wording.title)}`, ...inside(null), ...arrows, ''].join('\n');
}
