import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';

export interface Operation {
  method: string;
  path: string;
  parameters: { name: string; in: string; multiSegment?: boolean; schema: any }[];
  body?: any;
  bodyRequired?: boolean;
  replies: Record<number, any>;
}

const subset = JSON.parse(readFileSync(new URL('openapi.json', import.meta.url), 'utf8'));
export const operations: Record<string, Operation> = subset.operations;

// Ajv compiles a schema when it is first used.
const ajv = new Ajv({
  strict: false,
  logger: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
});
addFormats(ajv);
for (const [name, schema] of Object.entries<object>(subset.schemas)) ajv.addSchema(schema, name);

export function enforce(schema: object, value: unknown, what: string) {
  if (!ajv.validate(schema, value))
    throw new Error(`${ajv.errorsText(ajv.errors, { dataVar: what })}, by GitHub's description`);
}

const follow = (schema: any): any => (schema.$ref ? follow(subset.schemas[schema.$ref]) : schema);
const choicesOf = (schema: any): any[] | undefined => schema.anyOf ?? schema.oneOf;

/** Every key that a schema names for an object. */
export function keysOf(reference: any): string[] {
  const schema = follow(reference);
  const parts = [...(choicesOf(schema) ?? []), ...(schema.allOf ?? [])];
  return [...Object.keys(schema.properties ?? {}), ...parts.flatMap(keysOf)];
}

function placeholder(reference: any): unknown {
  const schema = follow(reference);
  const first = (choicesOf(schema) ?? schema.allOf)?.[0];
  if (first && !schema.type) return placeholder(first);
  if (schema.enum) return schema.enum[0];
  if (schema.format === 'date-time') return '2020-01-01T00:00:00Z';
  if (schema.type === 'string') return schema.format ? 'https://unmodelled.example/' : '';
  const blanks: any = { null: null, integer: 0, number: 0, boolean: false, array: [] };
  return schema.type in blanks ? blanks[schema.type] : filled(schema, {});
}

function suits(reference: any, value: any) {
  const { type = 'object', properties } = follow(reference);
  const tags = properties?.type?.enum;
  return (
    type === (Array.isArray(value) ? 'array' : 'object') && (tags?.includes(value.type) ?? true)
  );
}

/** Adds the required fields that the world does not model, and leaves all others as they are. */
export function filled(reference: any, given: any): any {
  if (given === null || typeof given !== 'object') return given;
  const schema = follow(reference);
  const choice = choicesOf(schema)?.find((candidate) => suits(candidate, given));
  const parts = [...(schema.allOf ?? []), ...(choice ? [choice] : [])];
  const value = parts.reduce((partial, part) => filled(part, partial), given);
  if (Array.isArray(value))
    return schema.items ? value.map((item) => filled(schema.items, item)) : value;
  const result = { ...value };
  for (const [key, property] of Object.entries(schema.properties ?? {}))
    if (result[key] !== undefined) result[key] = filled(property, result[key]);
    else if (schema.required?.includes(key)) result[key] = placeholder(property);
  // The description requires a few fields that it does not describe.
  for (const key of schema.required ?? []) result[key] ??= null;
  return result;
}
