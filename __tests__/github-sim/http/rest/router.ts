import { Refusal } from '../../world/refusal.js';
import { REPO } from '../../world/world.js';
import type { Call } from '../call.js';
import { jsonOf, type Reply } from '../exchange.js';
import { enforce, filled, keysOf, type Operation, operations } from './contract.js';
import { handlers } from './handlers.js';

function patternOf({ path, parameters }: Operation) {
  const source = path.replace(/\{(\w+)\}/g, (_, name) => {
    const { multiSegment, schema } = parameters.find((parameter) => parameter.name === name)!;
    return `(?<${name}>${multiSegment ? '.*' : schema.type === 'integer' ? '\\d+' : '[^/]+'})`;
  });
  return new RegExp(`^(?:/api/v3)?${source}$`);
}

// Longest first, since a parameter that takes slashes would swallow what follows it.
const routes = Object.entries(operations)
  .map(([id, operation]) => ({ id, operation, pattern: patternOf(operation) }))
  .sort((a, b) => b.operation.path.length - a.operation.path.length);

function parameterOf(operation: Operation, place: string, [name, text]: [string, string]) {
  const parameter = operation.parameters.find((it) => it.name === name && it.in === place);
  if (!parameter) throw new Error(`GitHub describes no parameter ${name}`);
  const isText = !['integer', 'boolean'].includes(parameter.schema.type);
  const value = isText || !/^(\d+|true|false)$/.test(text) ? text : JSON.parse(text);
  enforce(parameter.schema, value, name);
  return [name, value];
}

function bodyOf(call: Call, operation: Operation) {
  const body = jsonOf(call.request);
  if (body === undefined && !operation.bodyRequired) return {};
  if (operation.body) enforce(operation.body, body, 'request');
  const known = operation.body ? keysOf(operation.body) : [];
  for (const key of Array.isArray(body) ? [] : Object.keys(body ?? {}))
    if (!known.includes(key)) throw new Error(`GitHub describes no request field ${key}`);
  return body ?? {};
}

export function serveRest(call: Call): Reply {
  const { method, url } = call.request;
  const route = routes.find(
    (it) => it.operation.method === method && it.pattern.test(url.pathname),
  );
  if (!route) throw new Error('unknown route');
  const { id, operation, pattern } = route;
  const params = Object.fromEntries([
    ...Object.entries(pattern.exec(url.pathname)!.groups ?? {}).map(([name, text]) =>
      parameterOf(operation, 'path', [name, decodeURIComponent(text)]),
    ),
    ...[...url.searchParams].map((entry) => parameterOf(operation, 'query', entry)),
  ]);
  if (params.owner && `${params.owner}/${params.repo}`.toLowerCase() !== REPO.fullName)
    throw new Refusal(404, 'Not Found');

  const reply = handlers[id](call, params, bodyOf(call, operation));
  const schema = operation.replies[reply.status];
  if (schema === undefined) throw new Error(`GitHub describes no status ${reply.status}`);
  if (!schema || reply.content !== undefined) return reply;
  const json = filled(schema, reply.json);
  enforce(schema, json, 'reply');
  return { ...reply, json };
}
