import { type Command, InvalidArgumentError } from 'commander';
import colors from 'picocolors';

const portNumber = (text: string): number => {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
};

const run = async (dir: string, flags: { port?: number; host?: string }): Promise<void> => {
  const { startDevServer } = await import('../dev/server.ts');
  const { urls } = await startDevServer(dir, flags);
  for (const url of urls) {
    console.log(`Game       ${colors.cyan(url)}\nWorkbench  ${colors.cyan(`${url}__workbench/`)}`);
  }
  console.log('In the game, F2 opens the overlay and F8 records input. Ctrl-C stops the server.');
};

export const addDevCommand = (program: Command): void => {
  program
    .command('dev')
    .description('serve a game that reloads on each save, with the workbench at /__workbench/')
    .argument('[dir]', 'the project folder', '.')
    .option('--port <n>', 'the port (default: 5173, or the next that is free)', portNumber)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets your network in (default: 127.0.0.1)')
    .action(run);
};
