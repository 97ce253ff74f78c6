// Writes a random program from a seed. It always ends, logs the same on each run, and leaves no error uncaught.
// Most programs have only one or two features, so the compiler can follow them and has the chance to go wrong.

import { asClassic } from './classic.ts';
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

const chooseFeatures = (dice: Dice, isClassic: boolean): string[] => {
  const count = dice.pick(FEATURE_COUNTS);
  const chosen = new Set<string>();
  const names = Object.keys(FEATURES).filter(name => isClassic || !FEATURES[name].isSloppy);
  const sloppy = names.filter(name => FEATURES[name].isSloppy);
  while (chosen.size < count) chosen.add(dice.pick(isClassic && dice.chance(0.3) ? sloppy : names));
  return [...chosen];
};

const writeProgram = (dice: Dice, features: string[]): string => {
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
  return whole.join('\n');
};

/**
 * The compiler does more to a program that calls only the browser, and so no script that it cannot see. Only such a script
 * would catch a callback's error or read its name, so `attempt` and `describe` stay as they are.
 */
const withStandardNames = (source: string): string =>
  source.replace(/(?<![\w$.])log\(/g, 'console.log(').replace(/(?<![\w$.])host\.(?!attempt|describe)/g, 'screen.');

/** Every third program is classic scripts, if it can be. Those may stop at an error, which ends only one script. */
export const generateProgram = (seed: number): { source: string; features: string[] } => {
  const dice = createDice(seed);
  for (let isClassic = seed % 3 === 0; ; isClassic = false) {
    const features = chooseFeatures(dice, isClassic);
    const written = writeProgram(dice, features);
    const isSloppy = features.some(name => FEATURES[name].isSloppy);
    const source = isClassic ? asClassic(dice, written, isSloppy) : written;
    if (source) return { source: seed % 7 < 3 ? withStandardNames(source) : source, features };
  }
};
