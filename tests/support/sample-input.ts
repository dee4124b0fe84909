import * as z from 'zod';

/** The smallest value that a JSON schema allows, with `known` values wherever a field has one of their names. */
export function sampleOf(schema: any, name: string, known: Record<string, unknown>): unknown {
  if (name in known) return known[name];
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return schema.enum[0];
  const [firstChoice] = schema.anyOf ?? schema.oneOf ?? [];
  if (firstChoice) return sampleOf(firstChoice, name, known);
  switch (schema.type) {
    case 'object': {
      const fields = Object.entries<any>(schema.properties ?? {}).filter(
        ([field]) => schema.required?.includes(field) || field in known,
      );
      return Object.fromEntries(fields.map(([field, property]) => [field, sampleOf(property, field, known)]));
    }
    case 'array':
      return [sampleOf(schema.items, `${name}[]`, known)];
    case 'integer':
    case 'number':
      return schema.minimum ?? 1;
    case 'boolean':
      return true;
    default:
      return 'sample';
  }
}

const described = new Map<z.ZodType, object>();
export function jsonSchemaOf(schema: z.ZodType): any {
  if (!described.has(schema)) described.set(schema, z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));
  return described.get(schema);
}

export function sampleInput(schema: z.ZodType | undefined, known: Record<string, unknown>): any {
  return schema && sampleOf(jsonSchemaOf(schema), '', known);
}
