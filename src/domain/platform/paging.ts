import * as z from 'zod';

export const PAGE_SIZES = [10, 15, 100] as const;
export const DEFAULT_PAGE_SIZE = 10;
const MAX_PAGE_SIZE = 1000;
const MAX_PAGE = 1_000_000;

export interface Paging {
  page: number;
  size: number;
}

export interface Page<Item> {
  content: Item[];
  totalElements: number;
  size: number;
}

/** Coerced, because the same fields arrive in a query string and in a JSON body. */
export const pagingFields = {
  page: z.coerce.number<number>().int().min(0).max(MAX_PAGE).default(0),
  size: z.coerce.number<number>().int().min(1).max(MAX_PAGE_SIZE).default(DEFAULT_PAGE_SIZE),
};

export type Sort<Field extends string> = Field | `${Field},asc` | `${Field},desc`;

/** `sort=lastName` or `sort=lastName,desc`. */
export function sortField<Field extends string>(fields: readonly Field[]): z.ZodType<Sort<Field>, Sort<Field>> {
  return z.enum(fields.flatMap((field): Sort<Field>[] => [field, `${field},asc`, `${field},desc`]));
}

export function readSort<Field extends string>(sort: Sort<Field>): { field: Field; direction: 'asc' | 'desc' } {
  const [field, direction] = sort.split(',');
  return { field: field as Field, direction: direction === 'desc' ? 'desc' : 'asc' };
}

export function pageOf<Item extends z.ZodType>(item: Item): z.ZodType<Page<z.output<Item>>> {
  return z.object({ content: z.array(item), totalElements: z.number(), size: z.number() });
}
