import type { ElkExtendedEdge, ElkNode, LayoutOptions } from 'elkjs/lib/elk-api.js';
import type { Chart, ChartState } from '#machines/registry/chart.ts';
import { arrange, groupBy, type Arrow } from './arrows.ts';
import { arrowCaption, boxCaption, loopCaption, stateLines, type Caption, type ChartWords } from './captions.ts';
import { heightOf, widestOf, type Line } from './text.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export type PlacedCaption = Caption & Box;

export interface PlacedState extends ChartState, Box {
  lines: Line[];
  /** The transitions that stay in it. */
  loops: PlacedCaption | null;
}

export interface PlacedEdge {
  id: string;
  /** `boxed` leads from a list of the other ways into a state. */
  kind: 'forward' | 'backward' | 'failure' | 'delay' | 'boxed' | 'start';
  points: Point[];
  caption: PlacedCaption | null;
}

/** In one coordinate system, with parents before their children. */
export interface Layout {
  title: string;
  width: number;
  height: number;
  withFigures: boolean;
  states: PlacedState[];
  edges: PlacedEdge[];
}

type Direction = 'RIGHT' | 'DOWN';

export const STATE_PADDING = 9;
export const STATE_FIGURES = { width: 144, height: 56 };
export const START_SIZE = 12;

/** A laptop's width, and a height that a short scroll covers. The direction that fills it best wins. */
const FRAME = { width: 1160, height: 1100 };

const SPACING: LayoutOptions = {
  'elk.spacing.nodeNode': '26',
  'elk.spacing.edgeNode': '16',
  'elk.spacing.edgeEdge': '12',
  'elk.spacing.edgeLabel': '2',
  'elk.spacing.commentNode': '22',
  'elk.layered.spacing.nodeNodeBetweenLayers': '16',
  'elk.layered.spacing.edgeNodeBetweenLayers': '14',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '9',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
};

interface Link {
  edge: ElkExtendedEdge;
  kind: PlacedEdge['kind'];
  caption: Caption | null;
  isReversed: boolean;
  /** What the edge starts from, when that is not a state. */
  origin?: { node: ElkNode; parent: string | null };
}

function kindOf({ transitions, isBackward }: Arrow): PlacedEdge['kind'] {
  if (transitions.every(({ trigger }) => trigger.kind === 'error')) return 'failure';
  if (transitions.every(({ trigger }) => trigger.kind === 'delay')) return 'delay';
  return isBackward ? 'backward' : 'forward';
}

/** A backward arrow is given to ELK reversed, so that ELK never chooses which way the story runs. */
function arrowLink(words: ChartWords, arrow: Arrow): Link {
  const { source, target, isBackward } = arrow;
  const caption = arrowCaption(words, arrow.transitions);
  const kind = kindOf(arrow);
  const { width, height } = caption;
  const edge: ElkExtendedEdge = {
    id: `${source}>${target}`,
    sources: [isBackward ? target : source],
    targets: [isBackward ? source : target],
    labels: [
      {
        text: ' ',
        width,
        height,
        layoutOptions: {
          'elk.edgeLabels.inline': 'true',
          'elk.layered.edgeLabels.centerLabelPlacementStrategy': isBackward ? 'HEAD_LAYER' : 'TAIL_LAYER',
        },
      },
    ],
    layoutOptions: { 'elk.layered.priority.straightness': kind === 'forward' ? '10' : '0' },
  };
  return { edge, kind, caption, isReversed: isBackward };
}

function linkInto(state: ChartState, kind: 'start' | 'boxed', caption: Caption | null): Link {
  const id = `${kind}:${state.id}`;
  const node: ElkNode = caption
    ? { id, width: caption.width, height: caption.height, layoutOptions: { 'elk.commentBox': 'true' } }
    : { id, width: START_SIZE, height: START_SIZE };
  const edge = { id: `${id}>`, sources: [id], targets: [state.id] };
  return { edge, kind, caption, isReversed: false, origin: { node, parent: state.parent } };
}

function measureState(
  words: ChartWords,
  state: ChartState,
  loops: Caption | null,
): Omit<PlacedState, keyof Point | 'loops'> & { loops: Caption | null } {
  const lines = stateLines(words, state);
  const figures = words.withFigures && !state.hasChildren ? STATE_FIGURES : { width: 76, height: 0 };
  return {
    ...state,
    lines,
    loops,
    width: Math.max(widestOf(lines) + 2 * STATE_PADDING + 4, figures.width, (loops?.width ?? 0) + 8),
    height: heightOf(lines) + 2 * STATE_PADDING + figures.height + (loops ? loops.height + 4 : 0),
  };
}

const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box> = {}): Box => ({ x, y, width, height });
const flatten = (node: ElkNode): ElkNode[] => [node, ...(node.children ?? []).flatMap(flatten)];

async function layOutTowards(direction: Direction, chart: Chart, words: ChartWords): Promise<Layout> {
  const { arrows, loops, boxed } = arrange(chart);
  const states = chart.states.map((state) => {
    const own = loops.filter(({ source }) => source === state.id);
    return measureState(words, state, own.length > 0 ? loopCaption(words, own) : null);
  });
  const links = [
    ...states.filter(({ isInitial }) => isInitial).map((state) => linkInto(state, 'start', null)),
    ...arrows.map((arrow) => arrowLink(words, arrow)),
    ...groupBy(boxed, ({ target }) => target).flatMap((ways) =>
      states
        .filter(({ id }) => id === ways[0].target)
        .map((state) => linkInto(state, 'boxed', boxCaption(words, ways))),
    ),
  ];
  const childrenOf = (parent: string | null): ElkNode[] => [
    ...links.flatMap(({ origin }) => (origin?.parent === parent ? [origin.node] : [])),
    ...states
      .filter((state) => state.parent === parent)
      .map(({ id, width, height, hasChildren }): ElkNode => {
        if (!hasChildren) return { id, width, height };
        const padding = `[top=${height},left=16,bottom=16,right=16]`;
        return { id, children: childrenOf(id), layoutOptions: { ...SPACING, 'elk.padding': padding } };
      }),
  ];
  const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
  const graph: ElkNode = await new Elk().layout({
    id: ':root',
    children: childrenOf(null),
    edges: links.map(({ edge }) => edge),
    layoutOptions: {
      ...SPACING,
      'elk.algorithm': 'layered',
      'elk.direction': direction,
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.layered.thoroughness': '30',
      'elk.padding': '[top=14,left=14,bottom=14,right=14]',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
    },
  });
  const nodes = new Map(flatten(graph).map((node) => [node.id, node]));
  return {
    title: words.wording.title,
    width: Math.ceil(graph.width ?? 0),
    height: Math.ceil(graph.height ?? 0),
    withFigures: words.withFigures ?? false,
    states: states.map((state) => {
      const box = boxOf(nodes.get(state.id));
      const y = box.y + state.height - (state.loops?.height ?? 0) - 4;
      return { ...state, ...box, loops: state.loops && { ...state.loops, x: box.x + 4, y, width: state.width - 8 } };
    }),
    edges: links.map(({ edge: { id }, kind, caption, isReversed, origin }) => {
      const { sections = [], labels } = graph.edges?.find((edge) => edge.id === id) ?? {};
      const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
        startPoint,
        ...bendPoints,
        endPoint,
      ]);
      const box = boxOf(origin ? nodes.get(origin.node.id) : labels?.[0]);
      return { id, kind, points: isReversed ? points.reverse() : points, caption: caption && { ...caption, ...box } };
    }),
  };
}

const fitOf = ({ width, height }: Layout): number => Math.min(1, FRAME.width / width, FRAME.height / height);

/** Needs no page, so it runs in Node too. A chart of events alone, as a lifecycle's is, always reads from left to right. */
export async function layOut(chart: Chart, words: ChartWords): Promise<Layout> {
  const across = await layOutTowards('RIGHT', chart, words);
  if (words.withFigures || chart.transitions.every(({ trigger }) => trigger.kind === 'event') || fitOf(across) > 0.9)
    return across;
  const down = await layOutTowards('DOWN', chart, words);
  return fitOf(down) > fitOf(across) ? down : across;
}
