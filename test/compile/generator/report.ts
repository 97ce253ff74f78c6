// Shrinks a seed's failing program, and describes what is left.

import { compare } from './compare.ts';
import { knobsFor } from './knobs.ts';
import { generateProgram } from './program.ts';
import { shrink } from './shrink.ts';

const indent = (lines: string[]): string => lines.join('\n').replace(/^/gm, '    ');

export const reportFailure = async (seed: number): Promise<string> => {
  const { source, features } = generateProgram(seed);
  const knobs = knobsFor(seed);
  const { failure: first } = await compare(source, knobs);
  if (!first) return `Seed ${seed} passed when it was tried again.`;
  const stillFails = async (candidate: string): Promise<boolean> =>
    (await compare(candidate, knobs)).failure?.kind === first.kind;
  // Almost any edit of a bad source gives another bad source.
  const small = first.kind === 'bad source' ? source : await shrink(source, stillFails);
  const { kind, expected, actual, script } = (await compare(small, knobs)).failure ?? first;
  return [
    `Seed ${seed}: ${kind} (${features.join(', ') || 'shared objects'})`,
    `  knobs: ${JSON.stringify(knobs)}`,
    `  source:\n${indent([small])}`,
    ...(script === undefined ? [] : [`  compiled:\n${indent([script])}`]),
    `  expected:\n${indent(expected)}`,
    `  actual:\n${indent(actual)}`,
  ].join('\n');
};
