import { join } from 'node:path';
import { z } from 'zod';
import { parseJsonLines } from '../../text/json.js';
import type { Driver, Session } from './cli/driver.js';
import { answerOrProse, crash } from './endings.js';

const message = z.object({
  type: z.literal('item.completed'),
  item: z.object({ type: z.literal('agent_message'), text: z.string() }),
});
const failedTurn = z.object({
  type: z.literal('turn.failed'),
  error: z.object({ message: z.string() }),
});

export const codex: Driver = {
  program: 'codex',
  release: { package: '@openai/codex', version: '0.177.3' },

  upstream: (hostEnv) => ({
    baseUrl: hostEnv.OPENAI_BASE_URL || 'https://api.openai.com/v1',
    paths: ['/responses', '/responses/compact'],
  }),

  launch: (session) => ({
    args: [
      ...['exec', '--json', '--ephemeral', '--ignore-rules'],
      // A reading sees an empty folder, in which Codex would refuse to start.
      '--skip-git-repo-check',
      ...['--output-schema', join(session.folder, 'schema.json')],
      ...['--sandbox', ownSandbox(session)],
      ...(session.model ? [`--model=${session.model}`] : []),
      '-',
    ],
    env: { CODEX_HOME: session.folder, CODEX_API_KEY: session.access.key },
    stdin: session.call.prompt,
    files: { 'config.toml': config(session), 'schema.json': JSON.stringify(session.call.schema) },
  }),

  read(result) {
    if (result.exitCode !== 0) {
      const reason = parseJsonLines(result.stdout, failedTurn).at(-1)?.error.message;
      return crash({ ...result, output: reason ?? result.output });
    }
    return answerOrProse(parseJsonLines(result.stdout, message).at(-1)?.item.text ?? '');
  },
};

/** Codex's sandbox cuts commands off from the network and HOME, so it is used only if ours is off. */
function ownSandbox({ call, isolated }: Session): string {
  return call.readOnly && !isolated ? 'read-only' : 'danger-full-access';
}

function config({ access, checkout, call }: Session): string {
  return `
model_provider = "relay"
approval_policy = "never"
check_for_update_on_startup = false
web_search = "disabled"
project_doc_max_bytes = 0
allow_login_shell = false
analytics.enabled = false
feedback.enabled = false
skills.include_instructions = false

[features]
plugins = false
apps = false
hooks = false
shell_tool = ${String(!call.isBlind)}
view_image = ${String(!call.isBlind)}
shell_snapshot = false
unbounded_connection_retries = false

[model_providers.relay]
name = "relay"
base_url = ${JSON.stringify(access.baseUrl)}
env_key = "CODEX_API_KEY"
wire_api = "responses"

# The sandbox has already chosen what commands may see.
[shell_environment_policy]
inherit = "all"
ignore_default_excludes = true
exclude = ["CODEX_API_KEY"]

[projects.${JSON.stringify(checkout)}]
trust_level = "untrusted"
`;
}
