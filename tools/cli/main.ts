import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { isUsersFault } from '../shared/errors.ts';
import { packageRoot } from '../shared/package-root.ts';
import { addBuildCommand } from './build.ts';
import { addCheckCommand } from './check.ts';
import { addDevCommand } from './dev.ts';
import { addNewCommand } from './new.ts';
import { addPackCommand } from './pack.ts';
import { addShotCommand } from './shot.ts';
import { addSizeCommand } from './size.ts';
import { addTuneCommand } from './tune.ts';

const { version, description } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
const program = new Command('pinch3d').description(description).version(version).exitOverride();

// Each command imports its machinery only when it runs, so `--help` is instant.
addNewCommand(program);
addDevCommand(program);
addBuildCommand(program);
addPackCommand(program);
addTuneCommand(program);
addSizeCommand(program);
addCheckCommand(program);
addShotCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && 2;
  else if (isUsersFault(error)) {
    console.error(`error: ${error.message}`);
    process.exitCode = 2;
  } else throw error;
}
