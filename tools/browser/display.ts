// A virtual screen for Firefox, whose headless mode has no WebGL on Linux, and for WebKit.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { UserError } from '../shared/errors.ts';

export interface Display {
  /** The value for the DISPLAY variable. */
  name: string;
  stop: () => Promise<void>;
}

const MISSING =
  'This browser needs a display for WebGL, and Xvfb, which provides one, is missing. ' +
  'Install it with `sudo apt install xvfb libgl1-mesa-dri libegl1 libgl1`, or pass `--browser chromium`.';

export const startDisplay = async (): Promise<Display> => {
  // With -displayfd the server picks a free number, and writes it once it accepts clients.
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let complaint = '';
  server.stderr.on('data', text => (complaint = (complaint + text).slice(-500)));
  const number = await new Promise<string>((resolve, reject) => {
    server.stdout.once('data', text => resolve(String(text).trim()));
    server.once('error', () => reject(new UserError(MISSING)));
    server.once('exit', () =>
      reject(new UserError(`Xvfb, which this browser needs for WebGL, did not start: ${complaint}`)),
    );
  });
  const kill = (): boolean => server.kill();
  process.once('exit', kill);
  return {
    name: `:${number}`,
    stop: async () => {
      process.off('exit', kill);
      if (kill()) await once(server, 'exit');
    },
  };
};
