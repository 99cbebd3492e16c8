import { type Detect, given } from '../ecosystem.js';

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
    inCi: /rust-toolchain@|^actions-rs\/|^(cargo|rustup)$/,
    toolchain: [
      {
        tool: `Rust ${channel}`,
        source: channel === pinned ? folder.path(pin) : source,
        step: { run: `rustup toolchain install ${channel} --profile minimal -c clippy -c rustfmt` },
      },
    ],
    setup: given(lockfile || source, `cargo fetch${lockfile ? ' --locked' : ''}`),
    fix: given(formats, 'cargo fmt --all'),
    verify: given(source, `cargo test${isWorkspace ? ' --workspace' : ''}`),
  };
};
