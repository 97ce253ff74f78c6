import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { packageRoot } from '../shared/package-root.ts';

/** A folder as a shell would want it typed. */
const quoted = (folder: string): string => {
  if (/^[\w./-]+$/.test(folder)) return folder;
  return process.platform === 'win32' ? `"${folder}"` : `'${folder.replaceAll("'", "'\\''")}'`;
};

export const addNewCommand = (program: Command): void => {
  program
    .command('new')
    .description('make a working game, ready to edit')
    .argument('<dir>', 'a new or empty folder')
    .option(
      '--template <name>',
      `the game to start from: ${readdirSync(join(packageRoot, 'templates')).join(', ')}`,
      'walk',
    )
    .action(async (dir: string, options: { template: string }) => {
      const { createProject } = await import('../new/project.ts');
      await createProject(dir, options.template);
      console.log(`Made a game in ${dir}. Next:

  cd ${quoted(dir)}
  npm install
  npm run dev      # play it while you edit src/
  npm run build    # dist/game.zip`);
    });
};
