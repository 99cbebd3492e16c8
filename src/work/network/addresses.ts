import { BlockList, isIP } from 'node:net';

/** Loopback, private and link-local ranges, and others that never lead to the public internet. */
const NOT_PUBLIC = [
  ...['0.0.0.0/8', '10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '169.254.0.0/16'],
  ...['172.16.0.0/12', '192.0.0.0/24', '192.168.0.0/16', '198.18.0.0/15', '224.0.0.0/3'],
  ...['::/96', '64:ff9b:1::/48', 'fc00::/7', 'fe80::/9', 'ff00::/8'],
  // Azure, which hosts GitHub's runners, serves its platform from this public-looking address.
  '168.63.129.16/32',
];

const closed = new BlockList();
for (const [address = '', bits] of NOT_PUBLIC.map((range) => range.split('/'))) {
  closed.addSubnet(address, Number(bits), familyOf(address));
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIP(address) === 6 ? 'ipv6' : 'ipv4';
}

/** One spelling for each host, so that `0x7f.1` is known as an address and `Example.com.` as a name. */
export function plainHost(host: string): string {
  return new URL(`http://${host.replace(/\.+$/, '')}`).hostname.replace(/^\[|\]$|\.+$/g, '');
}

export function isLoopback(host: string): boolean {
  return ['localhost', '127.0.0.1', '::1'].includes(host);
}

/** Whether an address, or a name by its looks alone, belongs to this machine or its own networks. */
export function isLocal(host: string): boolean {
  if (isIP(host)) return closed.check(host, familyOf(host));
  return !host.includes('.') || /\.(?:localhost|local|internal)$/.test(host);
}
