// From text to tree and back, with the map between the two texts.

import { addMapping, type EncodedSourceMap, GenMapping, toEncodedMap } from '@jridgewell/gen-mapping';
import { parse } from 'acorn';
import { EXPRESSIONS_PRECEDENCE, generate } from 'astring';
import { analyze, type ScopeManager } from 'eslint-scope';
import type { Program } from './tree.ts';

export const parseModule = (code: string): Program =>
  parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true, ranges: true });

/** The two libraries type one tree differently. */
export const findScopes = (program: Program): ScopeManager =>
  analyze(program as unknown as Parameters<typeof analyze>[0], {
    ecmaVersion: 2025,
    sourceType: 'module',
    fallback: 'iteration',
  });

interface Position {
  line: number;
  column: number;
}

export const print = (program: Program, withMap: boolean): { code: string; map?: EncodedSourceMap } => {
  const mapping = new GenMapping();
  const sourceMap = {
    addMapping: ({ generated, original }: { generated: Position; original: Position }): void =>
      addMapping(mapping, { generated, original, source: 'bundle.js' }),
  };
  // `(a?.b).c` needs its brackets.
  const expressionsPrecedence = { ...EXPRESSIONS_PRECEDENCE, ChainExpression: 18 };
  const options = { expressionsPrecedence, sourceMap: withMap ? sourceMap : undefined };
  const code = generate(program, options as Parameters<typeof generate>[1]);
  return { code, map: withMap ? toEncodedMap(mapping) : undefined };
};
