import fs from 'node:fs';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import charts from '#i18n/en/charts.json';
import { chartOf } from '#machines/registry/chart.ts';
import type { Entry } from '#machines/registry/entry.ts';
import { registry } from '#machines/registry/registry.ts';
import { ChartSvg } from '#screens/workflows/drawing/chart-svg.tsx';
import { layOut, type Layout } from '#screens/workflows/drawing/layout.ts';
import { VERSION } from '#server/platform/version.ts';
import { sourceHash } from '../support/source-hash.ts';
import { readBrowserRuns, type BrowserRun } from './browser-runs.ts';
import type { Coverage, Path } from './generate.ts';
import { instructionsFor, routeOf, wordingOf } from './instructions.ts';

interface Outcome {
  tone: 'passed' | 'failed' | 'open';
  text: string;
}

interface Chapter extends Coverage {
  kind: Entry['kind'];
  layout: Layout;
  /** Of each path's last browser run, by its name. */
  outcomes: Map<string, Outcome>;
}

const inUtc = (instant: string): string => `${instant.slice(0, 16).replace('T', ' ')} UTC`;

function outcomeOf(run: BrowserRun | undefined, source: string): Outcome {
  if (!run) return { tone: 'open', text: 'Not run' };
  const when = `version ${run.version}, ${inUtc(run.at)}`;
  if (run.source !== source)
    return { tone: 'open', text: `Not run on this source. Earlier: ${run.passed ? 'passed' : 'failed'}, ${when}` };
  if (!run.passed) return { tone: 'failed', text: `Failed, ${when}` };
  return run.notInBrowser
    ? { tone: 'open', text: `Passed in part, ${when}. ${run.notInBrowser}` }
    : { tone: 'passed', text: `Passed, ${when}` };
}

function Table({ headings, rows }: { headings: string[]; rows: ReactNode[][] }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PathSection({ path, outcome }: { path: Path; outcome: Outcome | undefined }): ReactNode {
  return (
    <article id={path.name}>
      <h3>
        {path.name} <small>{routeOf(path)}</small>
      </h3>
      {outcome && <p className={outcome.tone}>In the browser: {outcome.text}</p>}
      <Table
        headings={['Step', 'Action', 'Expected result', 'Seen']}
        rows={instructionsFor(path).map(({ action, expected }, index) => [index + 1, action, expected, '☐'])}
      />
    </article>
  );
}

function ChapterSection({
  machine,
  layout,
  paths,
  outcomes,
  uncoveredTransitions,
  unreachedStates,
}: Chapter): ReactNode {
  const { title, summary } = wordingOf(machine);
  const gaps = [...uncoveredTransitions, ...unreachedStates];
  return (
    <section id={machine}>
      <h2>{title}</h2>
      <p>{summary}</p>
      {gaps.length > 0 && <p className="failed">No path covers: {gaps.join(', ')}</p>}
      <ChartSvg layout={layout} />
      {paths.map((path) => (
        <PathSection key={path.name} path={path} outcome={outcomes.get(path.name)} />
      ))}
    </section>
  );
}

function summaryRow({ machine, kind, covered, transitions, paths, outcomes }: Chapter): ReactNode[] {
  const count = (tone: Outcome['tone']): number =>
    [...outcomes.values()].filter((outcome) => outcome.tone === tone).length;
  const tone = count('failed') > 0 ? 'failed' : count('open') > 0 ? 'open' : 'passed';
  return [
    <a key="title" href={`#${machine}`}>
      {wordingOf(machine).title}
    </a>,
    <span key="coverage" className={covered === transitions ? 'passed' : 'failed'}>
      {covered} of {transitions}
    </span>,
    paths.length,
    kind === 'lifecycle' ? (
      'A lifecycle: the API tests try it over HTTP'
    ) : (
      <span key="browser" className={tone}>
        {count('passed')} passed, {count('failed')} failed, {count('open')} not run in full
      </span>
    ),
  ];
}

/** One page that needs no other file, so that it can be printed or filed as it is. */
export async function renderReport(coverages: readonly Coverage[]): Promise<string> {
  const source = sourceHash();
  const runs = readBrowserRuns();
  const chapters: Chapter[] = [];
  for (const { id, kind, machine } of registry) {
    const coverage = coverages.find((candidate) => candidate.machine === id) as Coverage;
    const layout = await layOut(chartOf(machine), { wording: wordingOf(id), marks: charts.marks });
    const outcomes = new Map(
      kind === 'workflow' ? coverage.paths.map(({ name }) => [name, outcomeOf(runs[name], source)]) : [],
    );
    chapters.push({ ...coverage, kind, layout, outcomes });
  }
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`Trialhead ${VERSION}: workflow validation report`}</title>
        <style>{fs.readFileSync(new URL('report.css', import.meta.url), 'utf8')}</style>
      </head>
      <body>
        <h1>Workflow validation report</h1>
        <p>
          Trialhead {VERSION}, source {source.slice(0, 12)}. Written {inUtc(new Date().toISOString())}.
        </p>
        <p>
          Each chart is drawn from the statechart that the product runs, and each path is generated from it. A
          transition counts as covered only if a replay on the running statechart took it while this report was written.
          The browser column gives each path’s last replay in Chromium against a real server. A path can also be
          followed by hand, ticking each result as it is seen: sign in to the demo as coordinator@demo.test, which may
          use every workflow.
        </p>
        <p>
          A line that begins “Trialhead’s step” happens by itself: the tester only arranges its outcome, for instance by
          going offline for one that gets no answer. A screen that shows only while the server answers is easier to see
          with the network slowed in the browser’s developer tools.
        </p>
        <Table
          headings={['Workflow', 'Transitions covered', 'Paths', 'In the browser']}
          rows={chapters.map(summaryRow)}
        />
        {chapters.map((chapter) => (
          <ChapterSection key={chapter.machine} {...chapter} />
        ))}
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}
