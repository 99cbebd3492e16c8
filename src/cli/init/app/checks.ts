import { join } from 'node:path';
import { readAppHome, readNames, type AppHome } from '../../../github/app.js';
import type { GitHub } from '../../../github/client.js';
import { MissingPermission } from '../../../github/failures.js';
import { messageOf, UserError } from '../../../model/errors.js';
import { fullName } from '../../../github/address.js';
import { usesAction } from '../../../ci/workflow.js';
import { listOf } from '../../../text/words.js';
import { readText, readWorkflows } from '../../local-files.js';
import { terminalLog } from '../../terminal.js';
import type { Gh } from './gh.js';
import { appsPage } from './manifest.js';

/** The names that the workflow reads. It uses the App as soon as the variable is set. */
export const ID_VARIABLE = 'BABYSIT_CLIENT_ID';
export const KEY_SECRET = 'BABYSIT_PRIVATE_KEY';
const TRIAL_SECRET = 'BABYSIT_TRIAL';

export async function requireAdmin(github: GitHub): Promise<AppHome> {
  const home = await readAppHome(github);
  if (home.isAdmin) return home;
  throw new UserError(
    `Installing an App on ${fullName(github.repo)} takes an admin of it. Ask one to run "babysit-pr init --app", or name another repository with -R.`,
  );
}

/** Throws if an App is half set up, since a second one would only add to the confusion. */
export async function hasApp(github: GitHub, gh: Gh, home: AppHome): Promise<boolean> {
  const placeOf = async (kind: 'variables' | 'secrets', name: string) => {
    if ((await readNames(github, kind, 'repository')).includes(name)) return 'repository';
    const shared = home.owner.isOrganisation ? await readNames(github, kind, 'organisation') : [];
    return shared.includes(name) ? 'organisation' : null;
  };
  const id = await placeOf('variables', ID_VARIABLE);
  const key = await placeOf('secrets', KEY_SECRET);
  if (id && !key) {
    throw new UserError(
      `The ${id} has the variable ${ID_VARIABLE}, but there is no secret ${KEY_SECRET}. Generate a key for that App at ${appsPage(home)}, and run:
  ${gh.command('secret', 'set', KEY_SECRET)} < KEY.pem
For a new App instead, delete the variable and run this again.`,
    );
  }
  if (!id && key === 'repository') {
    throw new UserError(
      `An App's key is stored already, but not its client ID. Find the App at ${appsPage(home)}, install it on this repository, and run:
  ${gh.command('variable', 'set', ID_VARIABLE)} --body CLIENT_ID
For a new App instead, run this again after:
  ${gh.command('secret', 'delete', KEY_SECRET)}`,
    );
  }
  return id !== null;
}

/** GitHub hands out the key once, and only a write shows that the token may write a secret. */
export function tryStoringSecret(gh: Gh): void {
  try {
    gh.set('secret', TRIAL_SECRET, 'This can be deleted.');
    gh.delete('secret', TRIAL_SECRET);
  } catch (error) {
    throw new UserError(`No App was made, as its key could not be stored. ${messageOf(error)}`);
  }
}

/** A workflow that `init` has kept may get its token in some other way. */
export function warnIfUnused(root: string): void {
  const paths = readWorkflows(root)
    .workflows.filter(usesAction)
    .map(({ path }) => path);
  if (
    paths.length === 0 ||
    paths.some((path) => readText(join(root, path)).includes(ID_VARIABLE))
  ) {
    return;
  }
  terminalLog.warn(
    `${listOf(paths)} does not read ${ID_VARIABLE}, so it will not use this App. examples/babysit.yml shows how.`,
  );
}

/** For a `catch`. The usual message is about a job's `permissions:`, which are of no help here. */
export function explainPermissions(error: unknown): never {
  if (!(error instanceof MissingPermission)) throw error;
  throw new UserError(
    'The token must be able to write the repository\'s secrets, variables and issues. The one from "gh auth login" can, and GH_TOKEN or GITHUB_TOKEN takes its place when set.',
  );
}
