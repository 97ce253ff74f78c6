// `npm run bench:start -- [names]`: each game's JavaScript time to its first frame, against Roadroller's decoding alone of
// the same game. The two take turns, and the fastest round of each counts. Exits 1 on a missed target.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Packer } from 'roadroller';
import { buildProject } from '../../tools/build/project.ts';
import { plainPage } from '../../tools/pack/plain-page.ts';
import { packageRoot } from '../../tools/shared/package-root.ts';
import { baselinePage } from '../size/baseline.ts';
import { type Start, startTime } from './profile.ts';

const ROUNDS = 4;
const TARGET = 1.5;

/** Roadroller's search is left out: it changes which contexts are mixed, but not how many. */
const roadrollerPage = async (dir: string): Promise<string> => {
  const { markup, script } = await baselinePage(dir);
  const { firstLine, secondLine } = new Packer([{ data: script, type: 'js', action: 'eval' }], {}).makeDecoder();
  return plainPage({ markup, script: firstLine + secondLine }).text;
};

const names = process.argv.slice(2);
for (const name of names.length ? names : readdirSync(join(packageRoot, 'games'))) {
  const dir = join(packageRoot, 'games', name);
  const pages = [Buffer.from((await buildProject(dir, { write: false })).html).toString(), await roadrollerPage(dir)];
  const runs: Start[][] = [[], []];
  for (let turn = 0; turn < ROUNDS * 2; turn++) runs[turn % 2].push(await startTime(pages[turn % 2]));
  const [ours, theirs] = runs.map(side => side.sort((a, b) => a.script - b.script)[0]);
  const ratio = ours.script / theirs.script;
  if (ratio > TARGET) process.exitCode = 1;
  console.log(
    `${name}: ${ours.script.toFixed(0)} ms against ${theirs.script.toFixed(0)}, ${ratio.toFixed(2)}x, target ${TARGET}x` +
      `${ratio > TARGET ? ', MISSED' : ''}; ${ours.total.toFixed(0)} ms by the clock`,
  );
}
