import { join } from 'node:path';
import { firstLabel } from '../../decide/commands/consent.js';
import { createLabel } from '../../github/app.js';
import { SETTINGS_PATH } from '../../model/settings.js';
import { resolveSettings } from '../../run/settings/settings.js';
import { readIfPresent } from '../local-files.js';
import type { Flags } from '../options.js';
import { chooseRepo } from '../repository.js';
import { server } from '../server.js';
import { tell } from '../terminal.js';
import {
  explainPermissions,
  hasApp,
  ID_VARIABLE,
  KEY_SECRET,
  requireAdmin,
  tryStoringSecret,
  warnIfUnused,
} from './app/checks.js';
import { Gh } from './app/gh.js';
import { activateApp, registerApp } from './app/register.js';

export interface AppResult {
  /** Null if the repository had an App already. */
  readonly created: { slug: string; clientId: string; url: string } | null;
  /** Null if `select` names no label. */
  readonly label: string | null;
}

/**
 * Gives the repository its label and its App. The label comes from the settings file under `root`.
 * All that can fail comes before the App is made, and all that is said goes to standard error.
 */
export async function setUpApp(root: string, flags: Flags): Promise<AppResult> {
  const label = firstLabel(resolveSettings(readIfPresent(join(root, SETTINGS_PATH)), {}));
  const repo = chooseRepo(flags);
  const gh = new Gh(repo);
  const github = server().connect(repo);
  const home = await requireAdmin(github).catch(explainPermissions);
  const isSetUp = await hasApp(github, gh, home).catch(explainPermissions);
  if (!isSetUp) tryStoringSecret(gh);
  warnIfUnused(root);

  if (label !== null) {
    const isNew = await createLabel(github, label).catch(explainPermissions);
    tell(isNew ? ['green', 'Created'] : ['yellow', 'Kept'], ` the label ${label}`);
  }
  if (isSetUp) {
    tell(['yellow', 'Kept'], ` the App. For a new one, delete ${ID_VARIABLE} and ${KEY_SECRET}.`);
    return { created: null, label };
  }

  const setup = { github, gh, home };
  const app = await registerApp(setup);
  await activateApp(setup, app);
  tell(['green', 'Stored'], ` the secret ${KEY_SECRET} and the variable ${ID_VARIABLE}`);
  return { created: { slug: app.slug, clientId: app.clientId, url: app.url }, label };
}
