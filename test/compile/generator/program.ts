// Writes a random program from a seed. It always ends, logs the same on each run, and leaves no error uncaught.
// Most programs have only one or two features, so the compiler can follow them and has the chance to go wrong.

import { createDice, type Dice } from './dice.ts';
import { writeEpisode } from './episodes.ts';
import { install } from './feature.ts';
import { FEATURES } from './features/index.ts';
import { Grammar } from './grammar.ts';
import { sharedObjects } from './shared.ts';
import { CELLS, CLOSING, OPENING, WORDS } from './words.ts';

const FEATURE_COUNTS = [0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 4];
const FEWEST_EPISODES = 3;
const FEWEST_LINES = 16;

const chooseFeatures = (dice: Dice): string[] => {
  const count = dice.pick(FEATURE_COUNTS);
  const chosen = new Set<string>();
  while (chosen.size < count) {
    const name = dice.pick(Object.keys(FEATURES));
    if (!FEATURES[name].isRare || dice.chance(0.3)) chosen.add(name);
  }
  return [...chosen];
};

export const generateProgram = (seed: number): { source: string; features: string[] } => {
  const dice = createDice(seed);
  const features = chooseFeatures(dice);
  const grammar = new Grammar(dice, { ...WORDS, cell: [dice.pick(CELLS)] });
  const lines = OPENING.map(line => grammar.write(line));
  const installed = features.map(name => install(grammar, FEATURES[name]));
  lines.push(...installed.flatMap(({ setup }) => setup));
  for (let index = 0; installed.length && index < Math.max(FEWEST_EPISODES, installed.length); index++) {
    lines.push(...writeEpisode(grammar, installed[index % installed.length].offers));
  }
  if (installed.length < 3 && dice.chance(0.1)) lines.push(...sharedObjects(grammar, 2));
  while (!installed.length && lines.length < FEWEST_LINES) lines.push(...sharedObjects(grammar, 5));
  lines.push(grammar.write('log(<read>, <read>);', 1), CLOSING);
  // Variables of a function are treated differently from those of the module.
  const whole = dice.chance(0.1) ? ['async function main() {', ...lines, '}', 'main();'] : lines;
  return { source: whole.join('\n'), features };
};
