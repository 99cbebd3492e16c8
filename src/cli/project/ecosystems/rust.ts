import type { ProjectJob } from '../ci/jobs.js';
import { type Detect, given, type Role } from '../ecosystem.js';
import { inputOf } from '../toolchain.js';

const ACTION = /rust-toolchain@|^actions-rs\/toolchain@/;
const ROLES: Readonly<Record<string, Role>> = { test: 'test', clippy: 'check', fmt: 'check' };
const CHANNEL = /^(stable|beta|nightly(-[\d-]+)?|\d+\.\d+(\.\d+)?)$/;

export const rust: Detect = (folder) => {
  if (!folder.has('Cargo.toml')) return null;
  const source = folder.path('Cargo.toml');
  const lockfile = folder.has('Cargo.lock') && folder.path('Cargo.lock');
  const pin = folder.first('rust-toolchain.toml', 'rust-toolchain') ?? '';
  const pinned = /^(?:channel *= *["'])?([\w.-]+)["']?\s*$/m.exec(folder.read(pin))?.[1] ?? '';
  const channel = CHANNEL.test(pinned) ? pinned : 'stable';
  const config = folder.first('rustfmt.toml', '.rustfmt.toml');
  const formats = folder.whereUsed(/cargo (\+\S+ )?fmt|rustfmt/) ?? (config && folder.path(config));
  const isWorkspace = /^\[workspace\]/m.test(folder.read('Cargo.toml'));
  return {
    name: 'Cargo',
    action: ACTION,
    provides: (program) => program === 'cargo',
    read([program, verb = '', ...rest]) {
      const role = program === 'cargo' ? ROLES[verb] : undefined;
      const isSpecial = rest.some((word) =>
        /^(--target|-Z|--no-run|--fix|--manifest-path)/.test(word),
      );
      const writes = verb === 'fmt' && !rest.includes('--check');
      return role && !isSpecial && !writes ? { role, name: verb } : null;
    },
    suits: (job) => channel !== 'stable' || channelOf(job) === 'stable',
    toolchain: () => [
      {
        tool: `Rust ${channel}`,
        source: channel === pinned ? folder.path(pin) : source,
        step: { run: `rustup toolchain install ${channel} --profile minimal -c clippy -c rustfmt` },
      },
    ],
    setup: given(lockfile || source, `cargo fetch${lockfile ? ' --locked' : ''}`),
    fix: given(formats, 'cargo fmt --all'),
    checks: [],
    tests: given(source, `cargo test${isWorkspace ? ' --workspace' : ''}`),
  };
};

/** An action may take the channel as an input, or as its own ref. */
function channelOf(job: ProjectJob): string {
  const ref = job.actions.find(({ uses }) => ACTION.test(uses))?.uses.split('@')[1] ?? '';
  const named = inputOf([job], ACTION, 'toolchain')?.value ?? ref;
  return /^(nightly|beta|miri|clippy|\d+\.\d+)/.test(named) ? named : 'stable';
}
