import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { parseJson, parseJsonLines } from '../../text/json.js';
import { sum } from '../../text/words.js';
import type { ChildResult } from '../sandbox/run-process.js';
import { type Ending, type Failure, NO_USAGE, type Usage } from './agent.js';
import type { Driver, Session } from './cli/driver.js';
import { answerOrProse, crash, isSpentBalance, refusal } from './endings.js';

const USAGE_FILE = 'usage.json';
const MAX_USAGE_BYTES = 2 ** 20;

/** Tool names depend on the model. Naming tools also keeps the checkout's skills out. */
const READ_TOOLS = [
  '--available-tools=view,grep,rg,glob',
  '--deny-tool=write',
  '--deny-tool=shell',
];
const NO_TOOLS = ['--available-tools=none'];
const EDIT_TOOLS = [
  '--available-tools=view,edit,create,apply_patch,grep,rg,glob,bash,read_bash,stop_bash',
  '--allow-tool=write',
  '--allow-tool=shell',
  // Without these, it refuses any command that names HOME or a URL. Our sandbox limits access.
  '--allow-all-paths',
  '--allow-all-urls',
];

const message = z.object({
  type: z.literal('assistant.message'),
  data: z.object({ content: z.string() }),
});
const sessionError = z.object({
  type: z.literal('session.error'),
  data: z.object({ errorType: z.string(), message: z.string(), statusCode: z.number().optional() }),
});
const count = z.number().nonnegative().default(0);
const usageFile = z.object({
  modelMetrics: z.record(
    z.string(),
    z.object({
      usage: z.object({ inputTokens: count, outputTokens: count, cacheReadTokens: count }),
    }),
  ),
});

const OUTCOMES: Partial<Record<string, Failure['outcome']>> = {
  authentication: 'bad-key',
  authorization: 'bad-key',
  rate_limit: 'rate-limit',
  quota: 'bad-key',
};

export const copilot: Driver = {
  program: 'copilot',
  release: { package: '@github/copilot', version: '1.0.102' },

  upstream: ({ COPILOT_PROVIDER_BASE_URL: baseUrl }) =>
    baseUrl ? { baseUrl, paths: ['/chat/completions', '/responses'] } : null,

  hosts: ['api.github.com', '*.githubcopilot.com'],

  launch: ({ call, model, access, folder }) => ({
    args: [
      ...['--output-format', 'json', '--usage-output-file', join(folder, USAGE_FILE)],
      ...['--no-ask-user', '--no-auto-update', '--no-remote-export', '--disable-client-telemetry'],
      ...['--disable-builtin-mcps', '--no-custom-instructions'],
      '--secret-env-vars=COPILOT_PROVIDER_API_KEY,COPILOT_GITHUB_TOKEN',
      ...(call.isBlind ? NO_TOOLS : call.readOnly ? READ_TOOLS : EDIT_TOOLS),
      ...(model ? [`--model=${model}`] : []),
    ],
    env: {
      ...login(access),
      COPILOT_HOME: folder,
      // It unpacks its own code there. In HOME, the PR's code could replace that.
      COPILOT_CACHE_HOME: join(folder, 'cache'),
      COPILOT_PKG_CACHE_HOME: join(folder, 'cache'),
      COPILOT_AUTO_UPDATE: 'false',
    },
    stdin: [
      call.prompt,
      'Your last message must be one JSON object and nothing else. This is its JSON Schema:',
      JSON.stringify(call.schema),
    ].join('\n\n'),
  }),

  read: (result, folder) => ({ ...endingOf(result), usage: readUsage(join(folder, USAGE_FILE)) }),
};

function login({ baseUrl, key }: Session['access']): Record<string, string> {
  return baseUrl
    ? { COPILOT_OFFLINE: 'true', COPILOT_PROVIDER_BASE_URL: baseUrl, COPILOT_PROVIDER_API_KEY: key }
    : { COPILOT_GITHUB_TOKEN: key };
}

function endingOf(result: ChildResult): Ending {
  if (result.exitCode === 0) {
    return answerOrProse(parseJsonLines(result.stdout, message).at(-1)?.data.content ?? '');
  }
  const error = parseJsonLines(result.stdout, sessionError).at(-1)?.data;
  if (!error) return crash(result);
  const outcome = isSpentBalance(error.message) ? 'bad-key' : OUTCOMES[error.errorType];
  if (outcome) return { outcome, detail: error.message };
  if (error.statusCode) return refusal(error.statusCode, error.message);
  return crash({ ...result, output: error.message });
}

function readUsage(path: string): Usage {
  // The agent's commands could have put a link or a pipe there.
  const file = lstatSync(path, { throwIfNoEntry: false });
  if (!file?.isFile() || file.size > MAX_USAGE_BYTES) return NO_USAGE;
  const models = parseJson(readFileSync(path, 'utf8'), usageFile)?.modelMetrics ?? {};
  const tokens = Object.values(models).map(
    ({ usage }) => Math.max(usage.inputTokens - usage.cacheReadTokens, 0) + usage.outputTokens,
  );
  return { tokens: sum(tokens), dollars: null };
}
