import { inspect } from 'node:util';
import { closest } from 'fastest-levenshtein';
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { messageOf, UserError } from '../../model/errors.js';
import {
  hasLocalAgent,
  type Invocation,
  invocationSchema,
  type Settings,
  SETTINGS_PATH,
  settingsSchema,
} from '../../model/settings.js';
import { parseList } from './list.js';
import { yamlPitfalls } from './yaml-pitfalls.js';

/** Inputs or flags by name, as typed. An empty one is not set. */
export type Typed = Readonly<Record<string, unknown>>;
type Shape = Readonly<Record<string, z.ZodDefault>>;

const BOOLEAN = z.stringbool();

/** Separates the inputs that say what to run from those that override the settings file. */
export function parseInputs(inputs: Typed): { invocation: Invocation; overrides: Typed } {
  const read = readValues(inputs, { ...invocationSchema.shape, ...settingsSchema.shape }, 'Input');
  const only = (shape: Shape, values: Typed) =>
    Object.fromEntries(Object.entries(values).filter(([key]) => key in shape));
  return {
    invocation: invocationSchema.parse(only(invocationSchema.shape, read)),
    overrides: only(settingsSchema.shape, inputs),
  };
}

/** An input or flag overrides the file, which overrides the default. */
export function resolveSettings(file: string | null, overrides: Typed): Settings {
  const settings = settingsSchema.parse({
    ...readValues(file ? parseFile(file) : {}, settingsSchema.shape, `${SETTINGS_PATH}:`),
    ...readValues(overrides, settingsSchema.shape, 'Setting'),
  });
  if (settings.agent === 'command' && settings['agent-command'] === null) {
    throw new UserError('agent: command needs agent-command, the program to run.');
  }
  if (settings['agent-review'] && !hasLocalAgent(settings)) {
    throw new UserError('agent-review needs agent to be claude, codex, copilot or command.');
  }
  if (settings.fixes === 'offer' && settings.agent === 'copilot-cloud') {
    throw new UserError(
      'fixes: offer cannot hold back agent: copilot-cloud, which pushes by itself.',
    );
  }
  return settings;
}

function parseFile(saved: string): Typed {
  // The parser does not end a line at a lone CR, so a comment would swallow the rest of the file.
  const text = saved.replace(/\r(?!\n)/g, '\n');
  // Every scalar stays text, as in an input, so that `5.10` and `no` mean what was typed.
  const document = parseDocument(text, { schema: 'failsafe', logLevel: 'error' });
  const strays = yamlPitfalls(document, text, accepts);
  if (strays.length > 0) {
    throw new UserError(strays.map((problem) => `${SETTINGS_PATH}: ${problem}`).join('\n'));
  }
  let parsed: unknown;
  try {
    if (document.errors[0]) throw document.errors[0];
    parsed = document.toJS() || {};
  } catch (error) {
    throw new UserError(`${SETTINGS_PATH} is not valid YAML: ${messageOf(error)}`);
  }
  const mapping = z.record(z.string(), z.unknown()).safeParse(parsed);
  if (!mapping.success) throw new UserError(`${SETTINGS_PATH} must hold "key: value" lines.`);
  return mapping.data;
}

function accepts(key: string, text: string): boolean {
  const shape: Shape = settingsSchema.shape;
  const schema = Object.hasOwn(shape, key) ? shape[key] : undefined;
  if (!schema) return false;
  const isItem = schema.unwrap() instanceof z.ZodArray && text.startsWith('#');
  return schema.safeParse(isItem ? [text] : fromText(text, schema)).success;
}

function readValues(typed: Typed, shape: Shape, where: string): Typed {
  const read: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const [key, value] of Object.entries(typed)) {
    const schema = Object.hasOwn(shape, key) ? shape[key] : undefined;
    if (!schema) problems.push(`${where} ${unknownKey(key, shape)}`);
    else if (!isUnset(value)) {
      const result = schema.safeParse(fromText(value, schema));
      if (result.success) read[key] = result.data;
      else problems.push(`${where} ${key}: ${badValue(value, schema, result.error)}`);
    }
  }
  if (problems.length > 0) throw new UserError(problems.join('\n'));
  return read;
}

function isUnset(value: unknown): boolean {
  return value == null || (typeof value === 'string' && /^(|~|null)$/.test(value.trim()));
}

function fromText(value: unknown, schema: z.ZodDefault): unknown {
  if (Array.isArray(value)) return value.map(pairAsText);
  if (typeof value !== 'string') return value;
  const text = value.trim();
  const type = schema.unwrap();
  if (type instanceof z.ZodArray) return text === 'none' ? [] : parseList(value);
  if (type instanceof z.ZodBoolean) return BOOLEAN.safeParse(text).data ?? text;
  if (type instanceof z.ZodEnum) return text.toLowerCase();
  if (type instanceof z.ZodNullable && text === 'none') return null;
  if (schema.safeParse(text).success) return text;
  return /^#?\d+([_,]\d{3})*$/.test(text) ? Number(text.replace(/\D/g, '')) : text;
}

/** YAML reads `- label: babysit` as a mapping. */
function pairAsText(item: unknown): unknown {
  const [pair, more] = Object.entries(z.record(z.string(), z.string()).safeParse(item).data ?? {});
  return pair && !more ? pair.join(': ') : item;
}

function unknownKey(key: string, shape: Shape): string {
  if (Object.hasOwn(invocationSchema.shape, key)) return `${key} can only be an input.`;
  return `${key} is not a setting. Did you mean ${closest(key.toLowerCase(), Object.keys(shape))}?`;
}

function badValue(value: unknown, schema: z.ZodDefault, error: z.ZodError): string {
  const type = schema.unwrap();
  const typed = typeof value === 'string' ? value : inspect(value, { breakLength: Infinity });
  const start = `${typeof value === 'string' ? JSON.stringify(value) : typed} is not valid`;
  const options = type instanceof z.ZodEnum ? type.options.map(String) : [];
  if (type instanceof z.ZodBoolean) options.push('true', 'false');
  if (options.length === 0) return `${start} (${error.issues[0]?.message ?? ''}).`;
  // The word that is nearest to `true` may well mean the opposite.
  const guess = BOOLEAN.safeParse(typed).success ? '' : ` Did you mean ${closest(typed, options)}?`;
  return `${start}.${guess} It takes ${options.join(', ')}.`;
}
