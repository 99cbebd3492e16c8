import { z } from 'zod';
import { UserError } from '../../model/errors.js';
import type { Settings } from '../../model/settings.js';
import { descriptionPrompt } from '../../report/brief.js';
import type { Host } from '../../run/host.js';
import { redactAll } from '../../text/secrets.js';
import { clip, count } from '../../text/words.js';
import { Workbench } from '../../work/workbench.js';
import { checkoutRoot, git } from '../local-git.js';
import type { Branch } from './branch.js';

const MAX_DIFF_CHARACTERS = 60_000;
const OR_WRITE_IT = 'Or write the description yourself, and pass it with --body-file.';

const answerSchema = z.object({ body: z.string() });

/** The agent reads a copy of the commit, so it sees no ignored file and can change none. */
export async function describeByAgent(
  host: Host,
  settings: Settings,
  { base, messages, template }: Branch,
): Promise<string> {
  const { env: hostEnv, log, secrets } = host;
  const remote = { url: checkoutRoot(), token: '' };
  const bench = new Workbench({ ...host, hostEnv, remote, settings });
  await (await bench.checkout()).switchTo(git('rev-parse', 'HEAD'));
  const sandbox = await bench.trySandbox();
  if ('unavailable' in sandbox) throw new UserError(`${sandbox.unavailable} ${OR_WRITE_IT}`);

  const diff = git('diff', '--no-color', '--no-ext-diff', '--no-relative', `${base}...HEAD`);
  const material = redactAll({ template, commits: messages, diff }, secrets);
  material.diff = clip(material.diff, MAX_DIFF_CHARACTERS);
  log.info(`Asking the agent (${settings.agent}) for the description.`);
  const agent = await bench.openAgent();
  const result = await agent.call({
    brief: { version: 1, task: 'describe', items: [], ...material },
    prompt: descriptionPrompt(material),
    schema: { ...z.toJSONSchema(answerSchema), $schema: undefined },
    readOnly: true,
  });
  log.info(`It spent ${count(result.usage.tokens, 'token')}.`);

  const answer = result.outcome === 'answered' && answerSchema.safeParse(result.answer).data;
  if (answer) return answer.body;
  const why =
    result.outcome === 'answered'
      ? 'its answer has no body'
      : `${result.outcome}: ${result.detail}`;
  throw new UserError(`The agent gave no description (${why}). Try again. ${OR_WRITE_IT}`);
}
