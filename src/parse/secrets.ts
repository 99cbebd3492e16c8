export interface SecretMatch {
  /** What it is, in words that are safe to show. */
  readonly kind: string;
  readonly start: number;
  readonly end: number;
}

const MASK = '***';

/** A shorter value occurs in ordinary text, where masking it would only give it away. */
const MIN_SECRET_CHARACTERS = 6;
/** The same, for a piece of a secret: one of its lines, or its stretch of a base64 text. */
const MIN_PIECE_CHARACTERS = 12;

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

/** Masks the given secrets, also where they are encoded, and anything shaped like a token. */
export function redact(text: string, secrets: readonly string[]): string {
  const matches = [...findValues(text, secrets), ...findTokens(text)];
  let result = '';
  let done = 0;
  // Overlapping matches become one mask, so that no tail of either is left.
  for (const { start, end } of matches.sort((a, b) => a.start - b.start)) {
    if (start >= done) result += text.slice(done, start) + MASK;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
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

export function findValues(text: string, secrets: readonly string[]): SecretMatch[] {
  const matches: SecretMatch[] = [];
  for (const form of new Set(secrets.flatMap(formsOf))) {
    for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + form.length)) {
      matches.push({ kind: "one of this run's secrets", start: at, end: at + form.length });
    }
  }
  return matches;
}

function formsOf(padded: string): string[] {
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
}

/** Inside a longer text, such as git's `user:token` header, it can start at any of three offsets. */
function base64Stretches(bytes: Buffer): string[] {
  return [0, 1, 2].map((skip) =>
    bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)).toString('base64'),
  );
}

/** The same data, with every text in it redacted. */
export function redactAll<T>(data: T, secrets: readonly string[]): T {
  const json = JSON.stringify(data, (_key, value: unknown) =>
    typeof value === 'string' ? redact(value, secrets) : value,
  );
  return JSON.parse(json) as T;
}
