#!/usr/bin/env node
// The bundler collects no licences from its entry chunk, so all libraries are loaded from another.
await import('./start.js');

export {};
