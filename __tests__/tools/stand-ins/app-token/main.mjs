import { appendFileSync } from 'node:fs';

const inputs = Object.entries(process.env)
  .filter(([name]) => name.startsWith('INPUT_'))
  .map(([name, value]) => [name.slice('INPUT_'.length).toLowerCase(), value]);
const response = await fetch(`${process.env.APP_TOKEN_URL}?${new URLSearchParams(inputs)}`);
if (!response.ok) throw new Error('The App does not know this client-id and private-key.');
appendFileSync(process.env.GITHUB_OUTPUT, `token=${await response.text()}\n`);
