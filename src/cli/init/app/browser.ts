import { spawn } from 'node:child_process';
import { secretText } from '../../../text/secrets.js';
import { secrets, terminalLog } from '../../terminal.js';
import type { Gh } from './gh.js';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'open',
  win32: 'rundll32 url.dll,FileProtocolHandler',
};

/**
 * Chooses the browser as `gh` does. Without a terminal nobody may be at this machine's screen, so
 * only a browser that the user has named is started.
 */
export function openInBrowser(url: string, gh: Gh): void {
  const { GH_BROWSER, BROWSER } = process.env;
  const usual = process.stderr.isTTY ? (OPENERS[process.platform] ?? 'xdg-open') : '';
  const [program, ...args] = wordsOf(GH_BROWSER || gh.browser() || BROWSER || usual);
  if (!program) return;

  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([, value = '']) => !secrets.map(secretText).includes(value.trim()),
    ),
  );
  const failed = () => {
    terminalLog.warn(`${program} did not open the address, so open it yourself.`);
  };
  // The browser may outlive this command, and Ctrl-C must not close its windows.
  spawn(program, [...args, url], { env, stdio: 'ignore', detached: true })
    .on('error', failed)
    .on('exit', (code) => {
      if (code) failed();
    })
    .unref();
}

/** Splits at spaces that are not quoted or escaped. */
function wordsOf(command: string): string[] {
  const words = command.match(/(?:"[^"]*"|'[^']*'|\\ |\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'|\\( )/g, '$1$2$3'));
}
