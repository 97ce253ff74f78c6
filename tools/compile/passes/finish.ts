// The last edits, on Terser's text: final names, one keyword for declarations, short fractions, and the wrapper that
// makes a module's code a classic script without leaking its names. Classic scripts are parted again instead.

import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import MagicString from 'magic-string';
import { UserError } from '../../shared/errors.ts';
import type { Knobs } from '../knobs.ts';
import { findScopes, parseModule, parseScript } from '../syntax/text.ts';
import { contains, isFunction, type Node, nameOf, type Program, statementsOf, walk } from '../syntax/tree.ts';
import { chooseNames, type Unseen } from './names.ts';

const LARGEST_DENOMINATOR = 360;

/** `1/60` for .016666666666666666. Division is exact in every engine. */
export const asFraction = (value: number): string | undefined => {
  for (let below = 3; below <= LARGEST_DENOMINATOR; below++) {
    const above = Math.round(value * below);
    if (above / below === value && above < 1e4) return `${above}/${below}`;
  }
  return undefined;
};

const needsBrackets = (node: Node, parent: Node): boolean =>
  parent.type === 'BinaryExpression'
    ? parent.operator === '**' || (parent.right === node && /^[*/%]$/.test(parent.operator))
    : /^(Member|Unary|Await)/.test(parent.type);

export interface Finishing {
  knobs: Knobs;
  strict: boolean;
  /** Given for classic scripts: whether each is strict. A `debugger` statement ends each. */
  scripts?: { isStrict: boolean }[];
  unseen?: Unseen;
  /** The only names that must stay as Terser left them. Without it, they all must. */
  pinned?: string[];
  withMap: boolean;
}

export interface Finished {
  code: string;
  map?: EncodedSourceMap;
  /** The stretch of `code` that each classic script is. */
  stretches?: { start: number; end: number }[];
}

const dropLastSemicolon = (edited: MagicString, last: Node | undefined): void => {
  if (last?.type === 'ExpressionStatement' && edited.original[last.end - 1] === ';')
    edited.remove(last.end - 1, last.end);
};

const wrapModule = (edited: MagicString, program: Program, strict: boolean): undefined => {
  const inBody = (test: (node: Node) => boolean): boolean =>
    contains(program, test, node => isFunction(node) || node.type === 'FunctionDeclaration');
  const awaits = inBody(node => node.type === 'AwaitExpression' || (node.type === 'ForOfStatement' && node.await));
  const leaks = inBody(
    node => node.type === 'FunctionDeclaration' || (node.type === 'VariableDeclaration' && node.kind === 'var'),
  );
  if (edited.original.endsWith(';')) dropLastSemicolon(edited, program.body.at(-1));
  if (awaits || leaks) edited.prepend(`(${awaits ? 'async' : ''}()=>{`).append('})()');
  else if (program.body.some(node => node.type.endsWith('Declaration'))) edited.prepend('{').append('}');
  if (strict && edited.original) edited.prepend('"use strict";');
};

/** Puts each script on a line of its own. */
const partScripts = (
  edited: MagicString,
  { body }: Program,
  scripts: { isStrict: boolean }[],
): Finished['stretches'] => {
  const ends = body.filter(node => node.type === 'DebuggerStatement');
  let start = 0;
  return ends.map((boundary, at) => {
    const from = at ? ends[at - 1].end : 0;
    dropLastSemicolon(edited, body[body.indexOf(boundary) - 1]);
    if (scripts[at].isStrict && from < boundary.start) edited.prependRight(from, '"use strict";');
    edited.update(boundary.start, boundary.end, at < ends.length - 1 ? '\n' : '');
    const stretch = { start, end: start + (from < boundary.start ? edited.slice(from, boundary.start).length : 0) };
    start = stretch.end + 1;
    return stretch;
  });
};

export const finish = (code: string, { knobs, strict, scripts, unseen, pinned, withMap }: Finishing): Finished => {
  const program = (scripts ? parseScript : parseModule)(code);
  const edited = new MagicString(code);
  const names = pinned ? chooseNames(findScopes(program), knobs, pinned, unseen) : new Map<Node, string>();
  const shorthands = new Set<number>();
  walk(program, (node, parent) => {
    if (node.type === 'MetaProperty' && node.meta.name === 'import') {
      // A classic script has no `import.meta`. Its address is the page's.
      const isUrl = parent?.type === 'MemberExpression' && nameOf(parent) === 'url';
      if (isUrl) edited.update(node.start, parent.end, 'location.href');
      else edited.update(node.start, node.end, '({url:location.href})');
    }
    if (node.type === 'ImportDeclaration') {
      throw new UserError(
        `The game imports ${node.source.value}, which is not in the project. A zip must hold all its code. ` +
          'To load an engine that the WebXR category hosts, use a script element or import(address).then(...).',
      );
    }
    if (node.type === 'Property' && node.shorthand) shorthands.add(node.start);
    if (node.type === 'Property' && !node.shorthand && node.key.type === 'Identifier' && !node.computed) {
      const value = node.value.type === 'AssignmentPattern' ? node.value.left : node.value;
      if (names.get(value) === node.key.name) edited.remove(node.start, value.start);
    }
    if (node.type === 'Identifier' && names.has(node) && names.get(node) !== node.name) {
      edited.update(node.start, node.end, (shorthands.has(node.start) ? `${node.name}:` : '') + names.get(node));
    }
    const isText =
      node.type === 'Literal' &&
      typeof node.value === 'string' &&
      !/ExpressionStatement|Import|Export/.test(parent!.type);
    // Shaders and markup are in templates already, and one kind of quote is easier to predict than two.
    if (isText && knobs.backticks && !/[`\\]|\$\{/.test(node.raw!.replaceAll('\\n', '')))
      edited.update(node.start, node.end, `\`${node.value}\``);
    // A line break is one character that the packer knows, where `\n` is two.
    if (node.type === 'TemplateLiteral' && parent!.type !== 'TaggedTemplateExpression') {
      for (const { start, end, value } of node.quasis) {
        const text = value.raw.replace(/\\./gs, pair => (pair === '\\n' ? '\n' : pair));
        if (text !== value.raw) edited.update(start, end, text);
      }
    }
    // With brackets, every function starts alike.
    const isBare = node.type === 'ArrowFunctionExpression' && code.startsWith('=>', node.params[0]?.end);
    if (isBare && node.params.length && knobs.brackets)
      edited.prependRight(node.params[0].start, '(').appendLeft(node.params[0].end, ')');
    // With semicolons, every statement starts after the same character.
    for (const { end } of (knobs.semicolons && statementsOf(node)?.slice(0, -1)) || []) {
      if (code[end - 1] === '}') edited.appendLeft(end, ';');
    }
    const isThousands = node.type === 'Literal' && /^\d+e3$/.test(node.raw!) && parent!.type !== 'MemberExpression';
    if (isThousands && knobs.thousands) edited.update(node.start, node.end, String(node.value));
    if (node.type === 'Literal' && typeof node.value === 'number' && node.raw!.length > 10 && node.raw![0] !== '0') {
      const fraction = 'key' in parent! ? undefined : asFraction(node.value);
      const space = /[\w$]/.test(code[node.start - 1]) ? ' ' : '';
      if (fraction)
        edited.update(node.start, node.end, needsBrackets(node, parent!) ? `(${fraction})` : space + fraction);
    }
  });
  const stretches = scripts ? partScripts(edited, program, scripts) : wrapModule(edited, program, strict);
  const map = withMap
    ? (edited.generateMap({ hires: 'boundary', source: 'minified.js' }) as EncodedSourceMap)
    : undefined;
  return { code: edited.toString(), map, stretches };
};
