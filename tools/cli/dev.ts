import { type Command, InvalidArgumentError } from 'commander';
import colors from 'picocolors';
import type { DevOptions } from '../dev/server.ts';
import { RELAY_OPTION, wholeNumber } from './report.ts';

const portNumber = (text: string): number => {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
};

const run = async (dir: string, flags: DevOptions): Promise<void> => {
  const { startDevServer } = await import('../dev/server.ts');
  const { urls } = await startDevServer(dir, flags);
  for (const url of urls) {
    console.log(`Game       ${colors.cyan(url)}\nWorkbench  ${colors.cyan(`${url}__workbench/`)}`);
  }
  console.log(
    `Headset    ${colors.cyan(`${urls[0]}?headset`)}\nPlayers    ${colors.cyan(`${urls[0]}__workbench/players`)}`,
  );
  console.log('In the game, F2 opens the overlay and F8 records input. Ctrl-C stops the server.');
};

export const addDevCommand = (program: Command): void => {
  program
    .command('dev')
    .description('serve a game that reloads on each save, with the workbench at /__workbench/')
    .argument('[dir]', 'the project folder', '.')
    .option('--port <n>', 'the port (default: 5173, or the next that is free)', portNumber)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets your network in (default: 127.0.0.1)')
    .option('--relay-delay <ms>', 'how long the local relay holds each message (default: 0)', wholeNumber)
    .option(...RELAY_OPTION)
    .action(run);
};
