import { type Account, fullLogin, roles } from '../../world/accounts.js';
import type { Call } from '../call.js';

export function actorView({ world }: Call, account?: Account) {
  if (!account || account === roles.ghost) return null;
  const resourcePath = `${account.type === 'Bot' ? '/apps' : ''}/${account.login}`;
  return {
    __typename: account.type,
    id: account.nodeId,
    databaseId: account.id,
    login: account.login,
    name: null,
    resourcePath,
    url: world.serverUrl + resourcePath,
  };
}

/** Where the schema allows only a user, a bot shows as one, with its suffix. */
export function userView(call: Call, account?: Account) {
  const actor = actorView(call, account);
  return actor && { ...actor, __typename: 'User', login: fullLogin(account!) };
}
