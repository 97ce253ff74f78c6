// The addresses that a script loads. A string counts only if it can reach something that loads, such as `fetch` or an
// image's `src`, or if it is markup or CSS with an address in it. So a word that happens to be a file's name does not.

import type { AnyNode, Node } from 'acorn';
import { JOINED, type Text, textsIn } from '../glsl/cells.ts';
import { type Flow, valuesAt } from '../glsl/findings.ts';
import { traceFlow } from '../glsl/flow.ts';
import { type Bundle, parseBundle, propertyName } from '../markup/bundle.ts';
import { findJoins, type Join } from '../markup/joins.ts';
import { addressesInSheet, readPage } from './markup.ts';

/** An address as it is spelled, or all that one with holes may be. */
export type Address = string | RegExp;

export interface ScriptAddresses {
  loaded: Address[];
  /** Every string that has no holes. */
  strings: string[];
}

const LOADING_CALL = /^(fetch|Request|URL|Audio|Worker|SharedWorker|importScripts|addModule|register)$/;
const LOADING_PROPERTY = /^(src|(xlink:)?href|poster|baseVal)$/;
/** A character of the private use area stands for each hole, by its number. */
const FIRST_HOLE = 0xe000;
const HOLES = /([\ue000-\uf8ff])/;

const nameOf = (node: AnyNode): string =>
  (node.type === 'MemberExpression' ? propertyName(node.property, node.computed) : propertyName(node, false)) ?? '';

/** The expressions that `node` takes as an address to load. */
const addressArguments = (bundle: Bundle, node: AnyNode): Node[] => {
  switch (node.type) {
    case 'CallExpression':
    case 'NewExpression': {
      const [name, args] = [nameOf(node.callee), node.arguments];
      if (bundle.variableOf(node.callee)) return [];
      if (name === 'open') return /^(get|post)$/i.test(args[0] ? nameOf(args[0]) : '') ? args.slice(1, 2) : [];
      if (/^setAttribute(NS)?$/.test(name)) {
        return args.length > 1 && LOADING_PROPERTY.test(nameOf(args.at(-2)!)) ? args.slice(-1) : [];
      }
      if (name === 'register' && !/serviceWorker/.test(bundle.code.slice(node.start, node.callee.end))) return [];
      if (name === 'assign') {
        const fields = args.flatMap(item => (item.type === 'ObjectExpression' ? item.properties : []));
        return fields.flatMap(field =>
          field.type === 'Property' && LOADING_PROPERTY.test(nameOf(field.key)) ? field.value : [],
        );
      }
      return LOADING_CALL.test(name) ? args.slice(0, name === 'importScripts' ? undefined : 1) : [];
    }
    case 'AssignmentExpression':
      return node.left.type === 'MemberExpression' && LOADING_PROPERTY.test(nameOf(node.left)) ? [node.right] : [];
    case 'ImportExpression':
      return [node.source];
    default:
      return [];
  }
};

const textsAt = (flow: Flow, node: Node): Text[] => (flow.cellsAt.get(node) ?? []).flatMap(textsIn);

const escapePattern = (text: string): string => text.replace(/[^\w/]/g, '\\$&');

/** A hole holds nothing, a number, or one of its texts: a few in a row, if they were joined. */
const holePattern = (flow: Flow, hole: Node, isMeant: (text: Text) => boolean): string => {
  const texts = new Set(textsAt(flow, hole).flatMap(text => (isMeant(text) ? text.parts.filter(Boolean) : [])));
  return `(?:${[...[...texts].map(escapePattern), '\\d+'].join('|')}){0,${valuesAt(flow, hole).includes(JOINED) ? 4 : 1}}`;
};

const spell = ({ parts }: Join): string =>
  parts.map((part, index) => (index ? String.fromCharCode(FIRST_HOLE + index - 1) : '') + part).join('');

/** `spelled` is all or part of what `spell` gave for a join. */
const toAddress = (spelled: string, { holes }: Join, fill: (hole: Node) => string): Address => {
  const pieces = spelled.replace(/[?#].*/s, '').split(HOLES);
  if (pieces.length === 1) return pieces[0];
  const holeOf = (piece: string): Node => holes[piece.charCodeAt(0) - FIRST_HOLE];
  const sources = pieces.map((piece, at) => (at % 2 && holeOf(piece) ? fill(holeOf(piece)) : escapePattern(piece)));
  return new RegExp(`^${sources.join('')}$`);
};

const addressesAt = (flow: Flow, argument: Node, joinOf: Map<Node | undefined, Join>): Address[] => {
  const texts = new Set(textsAt(flow, argument));
  const nodes = new Set([...texts].map(text => text.node));
  const joins = new Set([...nodes].flatMap(node => joinOf.get(node) ?? []));
  // What fills a hole is only part of an address.
  const fillings = new Set([...joins].flatMap(({ holes }) => holes.flatMap(hole => textsAt(flow, hole))));
  const whole = [...texts].filter(text => !fillings.has(text));
  const addresses = [...new Set(whole.map(text => joinOf.get(text.node) ?? text.parts[0]))].map(each =>
    typeof each === 'string'
      ? each
      : toAddress(spell(each), each, hole => holePattern(flow, hole, text => nodes.has(text.node))),
  );
  // Two variables may be joined with no string between them.
  const names = valuesAt(flow, argument).includes(JOINED) ? addresses.filter(each => typeof each === 'string') : [];
  const folders = names.filter(name => name.endsWith('/'));
  return [...addresses, ...folders.flatMap(folder => names.map(name => folder + name))];
};

const parseIfValid = (code: string): Bundle | undefined => {
  try {
    return parseBundle(code);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
};

const readProgram = (bundle: Bundle): ScriptAddresses => {
  let traced: Flow | undefined;
  const flow = (): Flow => (traced ??= traceFlow(bundle, new Set()));
  const joins = findJoins(bundle);
  const joinOf = new Map(joins.flatMap(join => join.literals.map(literal => [literal as Node | undefined, join])));
  const tagged = bundle.nodes.flatMap(node =>
    node.type === 'TaggedTemplateExpression'
      ? { node, parts: node.quasi.quasis.map(({ value }) => value.raw), holes: node.quasi.expressions, literals: [] }
      : [],
  );
  const inText = [...joins, ...tagged].flatMap(join => {
    const text = spell(join);
    const found = [...addressesInSheet(text), ...(/<\w[^>]*=/.test(text) ? readPage(text).addresses : [])];
    return found.map(address => toAddress(address, join, hole => holePattern(flow(), hole, () => true)));
  });
  const imported = bundle.program.body.flatMap(node =>
    'source' in node && node.source ? String(node.source.value) : [],
  );
  const given = bundle.nodes.flatMap(node => addressArguments(bundle, node));
  return {
    loaded: [...inText, ...imported, ...given.flatMap(argument => addressesAt(flow(), argument, joinOf))],
    strings: joins.flatMap(({ parts }) => (parts.length === 1 ? parts : [])),
  };
};

/** The scripts share their globals, so they are read as one if they can be. One with a syntax error loads nothing. */
export const readScripts = (scripts: string[]): ScriptAddresses => {
  const whole = parseIfValid(scripts.join('\n;'));
  const found = (whole ? [whole] : scripts.flatMap(code => parseIfValid(code) ?? [])).map(readProgram);
  return {
    loaded: found.flatMap(({ loaded }) => loaded),
    strings: found.flatMap(({ strings }) => strings),
  };
};
