// `npm run bench`: every `bench:` script in turn, but for the one that needs a folder of zips.
// Exits 1 if any missed a target.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../tools/shared/package-root.ts';

const { scripts } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
const missed = Object.keys(scripts)
  .filter(name => name.startsWith('bench:') && name !== 'bench:entries')
  .filter(name => {
    console.log(`\n## ${name}\n`);
    const [, ...command] = scripts[name].split(' ');
    return (
      spawnSync(process.execPath, [...process.execArgv, ...command], { cwd: packageRoot, stdio: 'inherit' }).status !==
      0
    );
  });
if (missed.length) {
  console.log(`\nFailed or missed a target: ${missed.join(', ')}`);
  process.exitCode = 1;
}
