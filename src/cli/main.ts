#!/usr/bin/env node
import { Command } from 'commander';
import { diagnoseCommand } from './commands/diagnose.js';

const program = new Command('babysit-pr')
  .description('Nudge pull requests until they are ready.')
  .addCommand(diagnoseCommand());

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
}
