import * as z from 'zod';
import { failsWith, type Fault } from './faults.ts';

export type Optional<Schema extends z.ZodType> = z.ZodType<z.output<Schema> | null, unknown>;

/** Null and blank text both mean "no value". */
export function orBlank<Schema extends z.ZodType>(
  schema: Schema,
  read: (text: string) => string = (text) => text,
): Optional<Schema> {
  const prepare = (value: unknown): unknown => {
    if (typeof value !== 'string') return value;
    return value.trim() === '' ? null : read(value.trim());
  };
  return z.preprocess(prepare, schema.nullable());
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim().normalize();
export const line = (max: number): Optional<z.ZodString> => orBlank(z.string().max(max), oneLine);
export const label = (max: number): z.ZodString => z.string().overwrite(oneLine).min(1).max(max);

/** For a field whose absence has a message of its own. */
export const requiredLine = (max: number, code: Fault['code']): z.ZodString =>
  z.string().overwrite(oneLine).max(max).refine(Boolean, failsWith(code));

/** Text whose line breaks are kept. */
export const requiredText = (max: number, code: Fault['code']): z.ZodString =>
  z
    .string()
    .overwrite((text) => text.replace(/\r\n?/g, '\n').trim())
    .max(max)
    .refine(Boolean, failsWith(code));
