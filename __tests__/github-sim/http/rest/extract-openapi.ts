/**
 * Writes openapi.json: the part of GitHub's description that the simulator has handlers for.
 *
 *     npx tsx __tests__/github-sim/http/rest/extract-openapi.ts PATH/api.github.com.json
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { handlers } from './handlers.js';

const [source] = process.argv.slice(2);
if (!source) throw new Error('Give the path of generated/api.github.com.json of @octokit/openapi.');
const description = JSON.parse(readFileSync(source, 'utf8'));
const PROSE = /^(description|title|examples?|deprecated|discriminator|x-.*)$/;
const schemas: Record<string, unknown> = {};

const follow = (node: any) =>
  node?.$ref
    ? node.$ref
        .split('/')
        .slice(1)
        .reduce((parent: any, key: string) => parent[key], description)
    : node;

const mapValues = (object: object, change: (value: any) => unknown) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** Plain JSON Schema, without prose. */
function convert(schema: any): any {
  if (typeof schema !== 'object') return schema;
  if (schema.$ref) {
    const name = schema.$ref.split('/').at(-1);
    if (!(name in schemas)) {
      schemas[name] = 'a cycle ends here';
      schemas[name] = convert(follow(schema));
    }
    return { $ref: name };
  }
  const { nullable, ...plain } = Object.fromEntries<any>(
    Object.entries(schema).filter(([key]) => !PROSE.test(key)),
  );
  if (plain.properties) plain.properties = mapValues(plain.properties, convert);
  for (const key of ['items', 'additionalProperties'])
    if (plain[key]) plain[key] = convert(plain[key]);
  for (const key of ['allOf', 'anyOf', 'oneOf'])
    if (plain[key]) plain[key] = plain[key].map(convert);
  return nullable ? { anyOf: [{ type: 'null' }, plain] } : plain;
}

const jsonSchema = (message: any) =>
  convert(follow(message)?.content?.['application/json']?.schema);

const operations: Record<string, unknown> = {};
for (const [path, methods] of Object.entries<any>(description.paths))
  for (const [method, operation] of Object.entries<any>(methods)) {
    if (!(operation.operationId in handlers)) continue;
    const successes = Object.entries(operation.responses).filter(
      ([status]) => Number(status) < 400,
    );
    operations[operation.operationId] = {
      method: method.toUpperCase(),
      path,
      parameters: (operation.parameters ?? []).map(follow).map((parameter: any) => ({
        name: parameter.name,
        in: parameter.in,
        multiSegment: parameter['x-multi-segment'],
        schema: convert(parameter.schema),
      })),
      body: jsonSchema(operation.requestBody),
      bodyRequired: operation.requestBody?.required,
      replies: mapValues(Object.fromEntries(successes), (reply) => jsonSchema(reply) ?? null),
    };
  }

const unknown = Object.keys(handlers).filter((id) => !(id in operations));
if (unknown.length) throw new Error(`GitHub describes no ${unknown.join(', ')}.`);
const lines = (table: object) =>
  Object.entries(table)
    .map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`)
    .join(',\n');
const { version, license } = description.info;
writeFileSync(
  new URL('openapi.json', import.meta.url),
  `{${lines({ source: { package: '@octokit/openapi', version, license: license.name } })},
"operations": {\n${lines(operations)}\n},\n"schemas": {\n${lines(schemas)}\n}}\n`,
);
