import { usesAction } from '../../ci/workflow.js';
import { readAppHome, readNames } from '../../github/app.js';
import type { GitHub } from '../../github/client.js';
import type { Settings } from '../../model/settings.js';
import { ID_VARIABLE } from '../init/app/checks.js';
import { AGENT_SECRETS, USER_TOKEN_KIND } from '../init/workflow.js';
import { readWorkflows } from '../local-files.js';
import { type Remark, warning } from './remark.js';

/** Finds the App or the agent's key that the workflow counts on and the repository lacks. Only an admin can tell. */
export async function checkCredentials(
  github: GitHub,
  root: string,
  { mode }: Settings,
): Promise<Remark[]> {
  const jobs = readWorkflows(root)
    .workflows.filter(usesAction)
    .flatMap(({ jobs }) => jobs);
  const inputs = JSON.stringify(jobs.flatMap(({ uses }) => uses));
  const secrets = new Set(inputs.match(/(?<=\bsecrets\.)(?!GITHUB_TOKEN)\w+/gi));
  const wantsApp = mode === 'live' && JSON.stringify(jobs).includes(`vars.${ID_VARIABLE}`);
  if (secrets.size === 0 && !wantsApp) return [];
  const { isAdmin, owner } = await readAppHome(github);
  if (!isAdmin) return [];

  const namesOf = async (kind: 'variables' | 'secrets') => [
    ...(await readNames(github, kind, 'repository')),
    ...(owner.isOrganisation ? await readNames(github, kind, 'organisation') : []),
  ];
  const stored = await namesOf('secrets');
  const remarks = [...secrets]
    .filter((name) => !stored.includes(name.toUpperCase()))
    .map((name) =>
      warning(
        `The workflow reads the secret ${name}, which the repository lacks.`,
        `Run "gh secret set ${name}".${name === AGENT_SECRETS['copilot-cloud'] ? ` ${USER_TOKEN_KIND}` : ''}`,
      ),
    );
  if (wantsApp && !(await namesOf('variables')).includes(ID_VARIABLE)) {
    remarks.push(
      warning(
        'There is no App yet, so CI waits for approval after each fix.',
        'Run "babysit-pr init --app".',
      ),
    );
  }
  return remarks;
}
