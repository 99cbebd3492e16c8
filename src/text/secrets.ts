import { unescape } from 'node:querystring';
import { cachedByText } from './cached.js';
import { digest } from './digest.js';

/** A value that must not be shown. One that comes from a variable has that variable's name. */
export type Secret = string | { readonly name: string; readonly value: string };

export function secretText(secret: Secret): string {
  return typeof secret === 'string' ? secret : secret.value;
}

export interface SecretMatch {
  /** What it is, in words that are safe to show. */
  readonly kind: string;
  readonly start: number;
  readonly end: number;
}

const MASK = '***';
const OWN_SECRET = "one of this run's secrets";

/** A shorter value occurs in ordinary text, where masking it would only give it away. */
const MIN_SECRET_CHARACTERS = 6;
/** The minimum for a piece of a secret: one of its lines, or its part of a base64 text. */
const MIN_PIECE_CHARACTERS = 12;
/** The minimum for the start of a secret whose end was cut off. */
const MIN_CLIPPED_CHARACTERS = 4;

/** Only the end of a command's output is ever shown, and masking all of a huge one takes much memory. */
const MAX_PRINTED_CHARACTERS = 1_000_000;

const TOKEN_SHAPES: readonly (readonly [kind: string, shape: RegExp])[] = [
  // Installation tokens run to some 520 characters, with dots and dashes.
  ['a GitHub token', /ghs_[\w.-]{29,}[\w-]|gh[pour]_[A-Za-z\d]{30,}|github_pat_\w{30,}/g],
  ['a model API key', /(?<![\w-])sk-(?:(?:ant|proj|svcacct|admin|or)-[\w-]{20,}|[A-Za-z\d]{32,})/g],
  ['an AWS access key', /\b(?:AKIA|ASIA)[A-Z\d]{16}\b(?<!EXAMPLE)/g],
  ['a Google API key', /\bAIza[\w-]{35}/g],
  ['a Slack token', /\bxox[abeprs]-\d[A-Za-z\d-]{15,}/g],
  ['a Stripe key', /\b[rs]k_live_[A-Za-z\d]{20,}/g],
  ['a GitLab token', /\bglpat-[\w-]{20,}/g],
  ['an npm token', /\bnpm_[A-Za-z\d]{36,}/g],
  ['a PyPI token', /\bpypi-AgE[\w-]{50,}/g],
  ['a Hugging Face token', /\bhf_[A-Za-z\d]{34,}/g],
  ['a JSON web token', /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,}/g],
  [
    'a private key',
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?=[^-]{0,200}?[A-Za-z\d+/]{40}|\s{1,20}Proc-Type)(?:(?:(?!-----)[^]){0,16000}-----END [A-Z ]{0,40}-----|[\w\s+/=\\]*)/g,
  ],
];

/** What escaping and folding put into a text, or in place of one of its characters. */
const DISGUISE = /\\|&#8203;|\u200b|&(?:amp;)*(?:lt;|gt;)?|[\s\p{Cc}]+/gu;
const PASSWORD_INSIDE = /:\/\/[^\s:/@]*:([^\s/]+)@|\b(?:password|pwd|token|secret)=([^\s&;]+)/gi;
/** A mask that says which secret it stands for. See `seal`. */
const SEAL = /\*{3}\[(?:[\w-]+ \d+|[\da-f]{8})\]/g;
/** These fields contain our own fixed words. They are not masked, as a secret equals one only by chance. */
const OWN_WORDS =
  /^(type|kind|state|status|verdict|outcome|result|tool|what|due|concern|mergeState)$/;

/** A variable's value, and any password inside it, which a program may print on its own. */
export function secretsIn(name: string, value = ''): Secret[] {
  const inside = [...value.matchAll(PASSWORD_INSIDE)].map((match) => match[1] ?? match[2] ?? '');
  return [value.trim(), ...inside, ...inside.map((text) => unescape(text))]
    .filter(Boolean)
    .map((part) => ({ name, value: part }));
}

/** Masks the given secrets, also where they are encoded, escaped or cut short, and anything shaped like a token. */
export function redact(text: string, secrets: readonly Secret[], mask = MASK): string {
  const masked = () => mask;
  return replaceSecrets(text.replace(SEAL, masked), secrets, masked);
}

/** Masks a command's output, short secrets included. A very short secret is masked only where it is a whole word. */
export function redactPrinted(output: string, secrets: readonly Secret[]): string {
  const short = secrets
    .map(secretText)
    .filter(({ length }) => length > 0 && length < MIN_SECRET_CHARACTERS);
  return short.reduce(
    (text, value) => {
      const literal = value.replace(/\W/g, '\\$&');
      const pattern =
        value.length < MIN_CLIPPED_CHARACTERS
          ? `(?<![A-Za-z\\d])${literal}(?![A-Za-z\\d])`
          : literal;
      return text.replace(new RegExp(pattern, 'g'), MASK);
    },
    redact(output.slice(-MAX_PRINTED_CHARACTERS), secrets),
  );
}

/** The same data, with every text in it redacted. */
export function redactAll<T>(data: T, secrets: readonly Secret[], mask = redact): T {
  return mapTexts(data, (text) => mask(text, secrets));
}

/**
 * Redacts data that a later run decides on. Each mask names its variable, so that a run which has the
 * variable can put the value back, and a job called `test (postgres)` stays the same job.
 */
export function seal<T>(data: T, secrets: readonly Secret[]): T {
  const seals = new Map(sealsOf(secrets).map(([mask, form]) => [form, mask]));
  return mapTexts(data, (text) =>
    replaceSecrets(text.replace(SEAL, MASK), secrets, (found) => seals.get(found) ?? MASK),
  );
}

/** Undoes `seal`, as far as these secrets can. Format 1 named a secret by its digest. */
export function unseal<T>(data: T, secrets: readonly Secret[]): T {
  if (!isSealed(data)) return data;
  const forms = new Map([
    ...formsOfAll(secrets).map((form) => [`${MASK}[${digest(form, 8)}]`, form] as const),
    ...sealsOf(secrets),
  ]);
  return mapTexts(data, (text) => text.replace(SEAL, (found) => forms.get(found) ?? found));
}

export function isSealed(data: unknown): boolean {
  return JSON.stringify([data]).search(SEAL) >= 0;
}

function sealsOf(secrets: readonly Secret[]): [mask: string, form: string][] {
  const named = secrets.filter((secret) => typeof secret !== 'string');
  return [...new Set(named.map(({ name }) => name))].flatMap((name) =>
    formsOfAll(named.filter((secret) => secret.name === name)).map(
      (form, index): [string, string] => [`${MASK}[${name} ${index}]`, form],
    ),
  );
}

function replaceSecrets(
  text: string,
  secrets: readonly Secret[],
  maskFor: (found: string) => string,
): string {
  const matches = [...findValues(text, secrets), ...findDisguised(text, secrets)];
  const spans: { start: number; end: number }[] = [];
  // Overlapping matches become one mask, so that no tail of either is left.
  for (const { start, end } of matches.sort((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else spans.push({ start, end });
  }
  const masked = spans.map(
    ({ start, end }, index) =>
      text.slice(spans[index - 1]?.end ?? 0, start) + maskFor(text.slice(start, end)),
  );
  return masked.join('') + text.slice(spans.at(-1)?.end ?? 0);
}

/** Rules fold, clip and escape text without knowing the secrets, so that is undone before matching. */
function findDisguised(text: string, secrets: readonly Secret[]): SecretMatch[] {
  const plain = undisguised(text);
  const forms = formsOfAll(secrets)
    .map(undisguisedForm)
    .filter((form) => form.length >= MIN_CLIPPED_CHARACTERS);
  const matches = [...findForms(plain, forms), ...findClipped(plain, forms), ...findTokens(plain)];
  if (plain === text) return matches;

  const places = matches.length > 0 ? placesIn(text) : [];
  const inText = matches.map(({ kind, start, end }) => ({
    kind,
    start: places[start]?.start ?? 0,
    end: places[end - 1]?.end ?? text.length,
  }));
  return [...inText, ...findTokens(text)];
}

function undisguised(text: string): string {
  return text.replace(DISGUISE, (found) => {
    if (['\\', '&#8203;', '\u200b'].includes(found)) return '';
    if (!found.startsWith('&')) return ' ';
    return found.endsWith('lt;') ? '<' : found.endsWith('gt;') ? '>' : '&';
  });
}

/** Where each character of the undisguised text came from. An escaped symbol includes its backslash. */
function placesIn(text: string): { start: number; end: number }[] {
  const disguises = new Map([...text.matchAll(DISGUISE)].map((match) => [match.index, match[0]]));
  const places = [];
  for (let start = 0, end = 0; end < text.length;) {
    const disguise = disguises.get(end);
    end += disguise?.length ?? 1;
    if (disguise && undisguised(disguise) === '') continue;
    places.push({
      start: /^[a-z\d]$/i.test(disguise ?? text.charAt(end - 1)) ? end - 1 : start,
      end,
    });
    start = end;
  }
  return places;
}

/** The start of a secret, where an ellipsis stands for the rest. */
function findClipped(text: string, forms: readonly string[]): SecretMatch[] {
  return [...text.matchAll(/…/g)].flatMap(({ index: end }) =>
    forms.flatMap((form) => {
      const from = Math.max(0, end - form.length);
      const tail = text.slice(from, end);
      const opening = form.slice(0, MIN_CLIPPED_CHARACTERS);
      let at = tail.indexOf(opening);
      while (at >= 0 && !form.startsWith(tail.slice(at))) at = tail.indexOf(opening, at + 1);
      return at < 0 ? [] : { kind: OWN_SECRET, start: from + at, end };
    }),
  );
}

export function findTokens(text: string): SecretMatch[] {
  return TOKEN_SHAPES.flatMap(([kind, shape]) =>
    Array.from(text.matchAll(shape), ({ 0: token, index: start }) => ({
      kind,
      start,
      end: start + token.length,
    })),
  );
}

export function findValues(text: string, secrets: readonly Secret[]): SecretMatch[] {
  return findForms(text, formsOfAll(secrets));
}

function findForms(text: string, forms: readonly string[]): SecretMatch[] {
  const matches: SecretMatch[] = [];
  for (const form of forms) {
    for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + form.length)) {
      matches.push({ kind: OWN_SECRET, start: at, end: at + form.length });
    }
  }
  return matches;
}

function formsOfAll(secrets: readonly Secret[]): string[] {
  return [...new Set(secrets.map(secretText).flatMap(formsOf))];
}

/** Cached, since a record is redacted text by text, each against the same few secrets. */
const formsOf = cachedByText((padded): readonly string[] => {
  const secret = padded.trim();
  if (secret.length < MIN_SECRET_CHARACTERS) return [];
  const bytes = Buffer.from(secret);
  const pieces = [...secret.split('\n').map((line) => line.trim()), ...base64Stretches(bytes)];
  return [
    secret,
    JSON.stringify(secret).slice(1, -1),
    encodeURIComponent(bytes.toString()),
    bytes.toString('base64'),
    ...pieces.filter((piece) => piece.length >= MIN_PIECE_CHARACTERS),
  ];
});
const undisguisedForm = cachedByText(undisguised);

/** Base64 encodes a secret in three ways, by its offset in a longer text such as git's `user:token`. */
function base64Stretches(bytes: Buffer): string[] {
  return [0, 1, 2].map((skip) =>
    bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)).toString('base64'),
  );
}

function mapTexts<T>(data: T, change: (text: string) => string): T {
  const json = JSON.stringify(data, (key, value: unknown) =>
    typeof value === 'string' && !(OWN_WORDS.test(key) && /^[a-z_-]+$/.test(value))
      ? change(value)
      : value,
  );
  return JSON.parse(json) as T;
}

/** The job's credentials, and whatever else is named like one. */
export function secretsAmong(env: Readonly<Record<string, string | undefined>>): Secret[] {
  const named = Object.entries(env).filter(([name]) =>
    /(TOKEN|SECRET|PASSWORD|[-_]KEY)$/i.test(name),
  );
  return named.flatMap(([name, value]) => secretsIn(name, value));
}
