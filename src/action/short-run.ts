import { setFlagsFromString } from 'node:v8';
import { z } from 'zod';

// Most runs are over in half a second, too soon for optimised code to repay its making.

/** zod would compile a parser for each schema. */
z.config({ jitless: true });

/**
 * V8 would optimise the HTTP client's WebAssembly after one reply, and the exit would wait for that.
 * Call this once all has loaded: after a change of flags, Node must compile its own modules afresh.
 */
export function postponeOptimising(): void {
  setFlagsFromString('--wasm-tiering-budget=2000000000');
}
