import type { Entry } from '#machines/registry/entry.ts';
import { saveFile } from '#services/save-file.ts';
import { toMermaid } from './drawing/mermaid.ts';
import { useChart } from './use-chart.ts';

export function useExports(entry: Entry): { saveSvg: (picture: SVGSVGElement) => void; saveMermaid: () => void } {
  const words = useChart(entry);
  const save = (extension: string, type: string, text: string): void =>
    saveFile(`${entry.id}.${extension}`, new Blob([text], { type }));
  return {
    saveSvg: (picture) => save('svg', 'image/svg+xml', new XMLSerializer().serializeToString(picture)),
    saveMermaid: () => save('mmd', 'text/vnd.mermaid', toMermaid(words.chart, words)),
  };
}
