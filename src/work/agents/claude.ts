import { z } from 'zod';
import { parseJsonLines } from '../../text/json.js';
import { sum } from '../../text/words.js';
import type { ChildResult } from '../sandbox/run-process.js';
import type { Ending } from './agent.js';
import type { Driver } from './cli/driver.js';
import { answerOrProse, crash, prose, refusal } from './endings.js';

/** Together these keep out the checkout's hooks, MCP servers, skills and CLAUDE.md. */
const IGNORE_CHECKOUT = ['--restricted', '--safe-mode', '--strict-mcp-config'];
const NO_TOOLS = ['--tools', '', '--permission-mode', 'dontAsk'];
const READ_TOOLS = ['--tools', 'Read,Glob,Grep', '--permission-mode', 'dontAsk'];
const EDIT_TOOLS = [
  '--tools',
  'Read,Edit,Write,Glob,Grep,Bash',
  '--allowedTools',
  'Edit,Write,Bash',
];

const count = z.number().nonnegative().catch(0);
const report = z.object({
  type: z.literal('result'),
  subtype: z.string(),
  is_error: z.boolean(),
  result: z.string().default(''),
  structured_output: z.unknown().optional(),
  api_error_status: z.number().nullish(),
  total_cost_usd: z.number().nonnegative(),
  usage: z
    .object({ input_tokens: count, cache_creation_input_tokens: count, output_tokens: count })
    .optional(),
  modelUsage: z
    .record(
      z.string(),
      z.object({ inputTokens: count, cacheCreationInputTokens: count, outputTokens: count }),
    )
    .default({}),
});

export const claude: Driver = {
  program: 'claude',
  release: { package: '@anthropic-ai/claude-code', version: '2.1.358', script: 'install.cjs' },

  upstream: (hostEnv) => ({
    baseUrl: hostEnv.ANTHROPIC_BASE_URL || 'https://api.anthropic.com',
    paths: ['/v1/messages'],
  }),

  launch: ({ call, model, access, folder }) => ({
    args: [
      ...['-p', '--output-format', 'json', '--json-schema', JSON.stringify(call.schema)],
      ...['--no-session-persistence', '--permission-prompts', 'none'],
      ...IGNORE_CHECKOUT,
      ...(call.isBlind ? NO_TOOLS : call.readOnly ? READ_TOOLS : EDIT_TOOLS),
      ...(model ? [`--model=${model}`] : []),
    ],
    env: {
      [access.key.startsWith('sk-ant-oat') ? 'CLAUDE_CODE_OAUTH_TOKEN' : 'ANTHROPIC_API_KEY']:
        access.key,
      ...(access.baseUrl && { ANTHROPIC_BASE_URL: access.baseUrl }),
      CLAUDE_CONFIG_DIR: folder,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
    },
    stdin: call.prompt,
  }),

  read(result) {
    const last = parseJsonLines(result.stdout, report).at(-1);
    if (!last) return crash(result);
    return {
      ...endingOf(last, result),
      usage: { tokens: tokensOf(last), dollars: last.total_cost_usd },
    };
  },
};

/** `usage` covers the main conversation, and `modelUsage` also the requests beside it. */
function tokensOf({ usage, modelUsage }: z.infer<typeof report>): number {
  const ofModels = Object.values(modelUsage).flatMap((one) => Object.values(one));
  return Math.max(sum(Object.values(usage ?? {})), sum(ofModels));
}

function endingOf(last: z.infer<typeof report>, result: ChildResult): Ending {
  if (last.subtype === 'error_max_structured_output_retries') {
    return prose('No answer of the agent matched the schema.');
  }
  if (last.is_error && last.api_error_status) return refusal(last.api_error_status, last.result);
  if (last.is_error) return crash({ ...result, output: last.result || last.subtype });
  if (last.structured_output) return { outcome: 'answered', answer: last.structured_output };
  return answerOrProse(last.result);
}
