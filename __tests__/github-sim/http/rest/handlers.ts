import { actions } from './actions.js';
import { gitData } from './git-data.js';
import type { Handlers } from './handler.js';
import { issues } from './issues.js';
import { pulls } from './pulls.js';
import { repos } from './repos.js';
import { setup } from './setup.js';
import { upkeep } from './upkeep.js';

export const handlers: Handlers = {
  ...actions,
  ...gitData,
  ...issues,
  ...pulls,
  ...repos,
  ...setup,
  ...upkeep,
};
