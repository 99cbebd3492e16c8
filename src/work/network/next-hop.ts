import type { HostEnv } from '../sandbox/environment.js';
import { isLoopback } from './addresses.js';

/** The runner's own proxy for a host, if it has one. */
export function nextHop(
  env: HostEnv,
  host: string,
  { isHttp }: { isHttp: boolean },
): string | undefined {
  const read = (...names: string[]) =>
    names.flatMap((name) => [env[name], env[name.toUpperCase()]]).find(Boolean);
  const skipped = (read('no_proxy') ?? '')
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const isDirect = skipped
    .map((entry) => entry.replace(/^\*?\.|:\d+$/g, ''))
    .some((entry) => entry === '*' || host === entry || host.endsWith(`.${entry}`));
  const proxy = isHttp ? read('http_proxy', 'https_proxy') : read('https_proxy', 'http_proxy');
  return isDirect || isLoopback(host) ? undefined : proxy?.replace(/^(?!\w+:\/\/)/, 'http://');
}
