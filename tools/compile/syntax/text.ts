// From text to tree and back, with the map between the two texts.

import { addMapping, GenMapping, toEncodedMap } from '@jridgewell/gen-mapping';
import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import { parse } from 'acorn';
import * as astring from 'astring';
import { analyze, type ScopeManager } from 'eslint-scope';
import { identifier, make, type Node, type Of, type Program } from './tree.ts';

export const parseModule = (code: string): Program =>
  parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true, ranges: true });

export const parseScript = (code: string): Program =>
  parse(code, { ecmaVersion: 'latest', locations: true, ranges: true });

/** A script is read as a module, so that its top-level names resolve too. The two libraries type one tree differently. */
export const findScopes = (program: Program): ScopeManager =>
  analyze(program as unknown as Parameters<typeof analyze>[0], {
    ecmaVersion: 2025,
    sourceType: 'module',
    fallback: 'iteration',
    ignoreEval: true,
    optimistic: true,
  });

interface Writer {
  write: (text: string, node?: Node) => void;
}

/** Its declarations leave out the table of precedences. */
const { EXPRESSIONS_PRECEDENCE, GENERATOR, generate } = astring as unknown as {
  EXPRESSIONS_PRECEDENCE: object;
  GENERATOR: Record<'TemplateLiteral' | 'Literal' | 'CallExpression', (node: Node, state: Writer) => void>;
  generate: (node: Program, options: object) => string;
};

const generator = {
  ...GENERATOR,
  /** As it comes, it leaves out the options. */
  ImportExpression(node: Of<'ImportExpression'>, state: Writer): void {
    const args = [node.source, ...(node.options ? [node.options] : [])];
    GENERATOR.CallExpression.call(
      this,
      make('CallExpression', { callee: identifier('import'), arguments: args }),
      state,
    );
  },
  /** Terser takes the slash after `await` for a division. */
  Literal(node: Node, state: Writer): void {
    if ('regex' in node) state.write('(');
    GENERATOR.Literal.call(this, node, state);
    if ('regex' in node) state.write(')');
  },
  /** As it comes, it maps no template's opening backtick. */
  TemplateLiteral(node: Node, state: Writer): void {
    state.write('', node);
    GENERATOR.TemplateLiteral.call(this, node, state);
  },
};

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
  const options = { generator, expressionsPrecedence, sourceMap: withMap ? sourceMap : undefined };
  const code = generate(program, options);
  return { code, map: withMap ? (toEncodedMap(mapping) as EncodedSourceMap) : undefined };
};
