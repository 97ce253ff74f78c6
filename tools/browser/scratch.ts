// Where a browser's profile and a game's files go. A snap, which is how Ubuntu installs both browsers, has a /tmp of its
// own and cannot see ours. It can always read and write ~/snap/<name>/common.

import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, join } from 'node:path';

const SNAP_COMMAND = /\/snap\/bin\/([\w-]+)/;
const MOST_SCRIPT_BYTES = 20_000;

/** A snap's command is a link to the `snap` program. Ubuntu also puts a script in /usr/bin that runs that command. */
const snapNameOf = (program: string): string | undefined => {
  if (process.platform !== 'linux' || !existsSync(program)) return undefined;
  const real = realpathSync(program);
  if (basename(real) === 'snap') return basename(program).split('.')[0];
  const text = statSync(real).size < MOST_SCRIPT_BYTES ? readFileSync(real, 'utf8') : '';
  return text.startsWith('#!') ? SNAP_COMMAND.exec(text)?.[1] : undefined;
};

/** Makes a new folder that the browser started by `program` can see. */
export const makeScratch = (program: string | undefined, prefix: string): string => {
  const snap = program && snapNameOf(program);
  const parent = snap ? join(homedir(), 'snap', snap, 'common') : tmpdir();
  mkdirSync(parent, { recursive: true });
  return mkdtempSync(join(parent, prefix));
};
