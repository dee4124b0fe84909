import * as z from 'zod';
import { failsWith } from '../platform/faults.ts';

export const WIDGET_TYPES = ['welcome', 'status', 'leaderboard', 'announcements', 'documents', 'image'] as const;
export type WidgetType = (typeof WIDGET_TYPES)[number];

/** The wide one, then the narrow one. */
export const COLUMNS = [0, 1] as const;
export type ColumnNumber = (typeof COLUMNS)[number];

export const elementSchema = z.object({
  type: z.enum(WIDGET_TYPES),
  column: z.literal(COLUMNS),
  order: z.number().int().min(0),
});
export type DashboardElement = z.infer<typeof elementSchema>;

const MAX_ELEMENTS = 100;
export const elementsInput = z
  .array(elementSchema)
  .max(MAX_ELEMENTS)
  .refine((all) => new Set(all.map(({ type }) => type)).size === all.length, failsWith('WidgetAddedTwice'));

export const typesIn = (elements: readonly DashboardElement[], column: ColumnNumber): WidgetType[] =>
  elements
    .filter((element) => element.column === column)
    .toSorted((one, other) => one.order - other.order)
    .map(({ type }) => type);

const layOut = (typesOf: (column: ColumnNumber) => readonly WidgetType[]): DashboardElement[] =>
  COLUMNS.flatMap((column) => typesOf(column).map((type, order) => ({ type, column, order })));

/** Column by column, each numbered from 0 without gaps. */
export const tidy = (elements: readonly DashboardElement[]): DashboardElement[] =>
  layOut((column) => typesIn(elements, column));

export const removeWidget = (elements: readonly DashboardElement[], type: WidgetType): DashboardElement[] =>
  tidy(elements.filter((element) => element.type !== type));

/** Adds the widget, or moves it if it is there already. */
export function placeWidget(elements: readonly DashboardElement[], to: DashboardElement): DashboardElement[] {
  const others = removeWidget(elements, to.type);
  return layOut((column) =>
    column === to.column ? typesIn(others, column).toSpliced(to.order, 0, to.type) : typesIn(others, column),
  );
}

const DEFAULTS = {
  study: [['welcome', 'status', 'leaderboard'], ['announcements']],
  organisation: [['welcome', 'announcements'], ['documents']],
} as const;

export const defaultLayout = (studyId: string | undefined): DashboardElement[] =>
  layOut((column) => DEFAULTS[studyId ? 'study' : 'organisation'][column]);
