// Shrinks a seed's failing program, and describes what is left.

import { findScopes } from '../../../tools/compile/syntax/text.ts';
import { parseSource } from './classic.ts';
import { compare } from './compare.ts';
import { knobsFor } from './knobs.ts';
import { generateProgram } from './program.ts';
import { shrink } from './shrink.ts';

const indent = (code: string): string => code.replace(/^/gm, '    ');

const globalsOf = (source: string): string[] =>
  findScopes(parseSource(source)).globalScope!.through.map(({ identifier }) => identifier.name);

export const reportFailure = async (seed: number): Promise<string> => {
  const { source, features } = generateProgram(seed);
  const knobs = knobsFor(seed);
  const { failure: first } = await compare(source, knobs);
  if (!first) return `Seed ${seed} passed when it was tried again.`;
  // Removing a declaration that is still used would lead to a fault with undeclared names, in place of this one.
  const keepsNames = (candidate: string): boolean =>
    globalsOf(candidate).every(name => globalsOf(source).includes(name));
  const stillFails = async (candidate: string): Promise<boolean> =>
    keepsNames(candidate) && (await compare(candidate, knobs)).failure?.kind === first.kind;
  // Almost any edit of a bad source gives another bad source.
  const small = first.kind === 'bad source' ? source : await shrink(source, stillFails);
  const { kind, expected, actual, script } = (await compare(small, knobs)).failure ?? first;
  return [
    `Seed ${seed}: ${kind} (${features.join(', ') || 'shared objects'})`,
    `  knobs: ${JSON.stringify(knobs)}`,
    `  source:\n${indent(small)}`,
    ...(script === undefined ? [] : [`  compiled:\n${indent(script)}`]),
    `  expected: ${JSON.stringify(expected)}`,
    `  actual:   ${JSON.stringify(actual)}`,
  ].join('\n');
};
