import { z } from 'zod';
import { isEnterpriseServer } from '../github/address.js';
import { UserError } from '../model/errors.js';
import type { Typed } from '../run/settings/settings.js';

const runnerSchema = z
  .object({
    GITHUB_REPOSITORY: z.string().regex(/^[^/]+\/[^/]+$/),
    GITHUB_API_URL: z.url(),
    GITHUB_SERVER_URL: z.url(),
    GITHUB_RUN_ID: z.coerce.number(),
    GITHUB_RUN_ATTEMPT: z.coerce.number().default(1),
    GITHUB_JOB: z.string().optional(),
    GITHUB_WORKFLOW: z.string().optional(),
    GITHUB_WORKFLOW_REF: z.string().optional(),
    GITHUB_WORKSPACE: z.string(),
    GITHUB_STEP_SUMMARY: z.string(),
    RUNNER_TEMP: z.string(),
  })
  .transform((env) => {
    const [owner = '', name = ''] = env.GITHUB_REPOSITORY.split('/');
    return {
      repo: { owner, name },
      apiUrl: env.GITHUB_API_URL,
      repoUrl: `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}`,
      enterpriseServer: isEnterpriseServer(new URL(env.GITHUB_SERVER_URL)),
      run: env.GITHUB_RUN_ID,
      attempt: env.GITHUB_RUN_ATTEMPT,
      workflow: /\.github\/workflows\/[^/@]+(?=@)/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0] ?? null,
      job: env.GITHUB_JOB,
      workflowName: env.GITHUB_WORKFLOW,
      workspace: env.GITHUB_WORKSPACE,
      summary: env.GITHUB_STEP_SUMMARY,
      temp: env.RUNNER_TEMP,
    };
  });
export type Runner = z.infer<typeof runnerSchema>;

export function readRunner(): Runner {
  const runner = runnerSchema.safeParse(process.env);
  if (runner.success) return runner.data;
  throw new UserError(`This is not a GitHub Actions job:\n${z.prettifyError(runner.error)}`);
}

/** Every input that was given. The runner only warns of a mistyped one, and passes it on. */
export function readInputs(): Typed {
  return Object.fromEntries(
    Object.entries(process.env)
      .filter(([name]) => name.startsWith('INPUT_'))
      .map(([name, value]) => [name.slice('INPUT_'.length).toLowerCase(), value]),
  );
}
