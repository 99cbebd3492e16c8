import { settingsSchema } from '../../model/settings.js';
import { listOf } from '../../text/words.js';
import { isLocal, isLoopback, plainHost } from './addresses.js';

const REFUSED_PORT =
  /^(?=.*(?:connect|refused)).*?(?:localhost|127\.0\.0\.1|::1)\W{1,4}(?:port )?(\d{4,5})\b/im;

/** Which hosts a child may reach beside those of the `network` setting. */
export interface Reach {
  /** The PR's own code, which no model has touched, may reach every public host, as it does in CI. */
  readonly isUntouched?: boolean;
  /** An agent's model. */
  readonly hosts?: readonly string[];
  /** Ports on the machine's loopback. */
  readonly ports?: readonly number[];
}

/** `listed` may lead to any address. `public` is dialled only if its name leads to a public one. */
export type Permit = 'listed' | 'public' | 'refused';

/** A host as the `network` setting names it, which opens the machine's loopback only by the port. */
export function entryFor(host: string, port: number): string {
  return isLoopback(host) ? `localhost:${port}` : host;
}

/** Decides on each connection of a run, and learns from the PR's own code which hosts are needed. */
export class Access {
  private readonly needed = new Set<string>();

  constructor(private readonly setting: readonly string[]) {}

  get isOpen(): boolean {
    return this.setting.includes('open');
  }

  portsFor({ ports = [] }: Reach): number[] {
    const listed = this.setting.flatMap((entry) => /^localhost:(\d+)$/.exec(entry)?.[1] ?? []);
    return [...new Set([...listed.map(Number), ...ports])];
  }

  permit(written: string, port: number, { isUntouched, hosts = [] }: Reach): Permit {
    const host = plainHost(written);
    const covers = (entry: string) => {
      const [name = '', only] = entry.toLowerCase().split(':');
      const isNamed = name.startsWith('*.') ? host.endsWith(name.slice(1)) : host === name;
      return isNamed && (only === undefined || Number(only) === port);
    };
    if (this.setting.some(covers) || this.setting.includes(entryFor(host, port))) return 'listed';
    if (isLocal(host)) return 'refused';
    if (isUntouched) this.needed.add(host);
    return this.needed.has(host) || hosts.some(covers) ? 'public' : 'refused';
  }

  isNeeded(host: string): boolean {
    return this.needed.has(host);
  }

  /** A connection straight to loopback never meets the proxy, so only a command's output shows it. */
  hintFor(output: string): string | undefined {
    const port = Number(REFUSED_PORT.exec(output)?.[1]);
    return port && !this.isOpen && !this.portsFor({}).includes(port)
      ? `If a service of the job listens there, this setting would allow it: ${this.lineWith([`localhost:${port}`])}`
      : undefined;
  }

  /** Names refused hosts, with the line of the settings file that would allow them. */
  advice(refused: readonly string[]): string {
    const hosts = refused.slice(0, 5);
    return `The sandbox refused ${listOf(hosts, 5)}. This setting would allow it: ${this.lineWith(hosts)}`;
  }

  private lineWith(hosts: readonly string[]): string {
    // The setting has no form for an IPv6 address, or for a name with odd characters.
    const fits = settingsSchema.shape.network.safeParse(hosts).success;
    const entries = fits ? [...this.setting, ...hosts] : ['open'];
    return `network: [${entries.map((one) => JSON.stringify(one)).join(', ')}]`;
  }
}
