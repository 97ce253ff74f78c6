// Decides whether a tag only joins its template, so that it can be removed.
// The tag's source is run in an empty context on awkward values. A tag that needs anything but
// JavaScript's own globals, or that treats any of those values differently, stays.

import { runInNewContext } from 'node:vm';
import type { AnyNode } from 'acorn';
import type { Bundle } from './bundle.ts';

/** `raw` tags join the text as typed, backslashes included. */
export type TagKind = 'cooked' | 'raw' | 'other';

const PURE_GLOBALS = new Set(['String', 'Array', 'undefined']);

/** The source of the function that `tag` always is, if that depends on no other variable. */
const sourceOf = (bundle: Bundle, tag: AnyNode, depth = 0): string | undefined => {
  if (tag.type === 'Identifier') {
    const variable = bundle.variableOf(tag);
    if (variable?.defs.length !== 1 || depth > 8) return;
    if (variable.references.some(reference => reference.isWrite() && !reference.init)) return;
    const definition = variable.defs[0].node as AnyNode;
    if (variable.defs[0].type === 'FunctionName') return sourceOf(bundle, definition, depth + 1);
    if (definition.type !== 'VariableDeclarator' || definition.id.type !== 'Identifier' || !definition.init) return;
    return sourceOf(bundle, definition.init, depth + 1);
  }
  const source = bundle.code.slice(tag.start, tag.end);
  if (source === 'String.raw') return source;
  if (!tag.type.includes('Function')) return;
  const inside = (node: { start: number; end: number }): boolean => node.start >= tag.start && node.end <= tag.end;
  const inner = bundle.nodes.filter(inside);
  const closed = inner.every(node => {
    if (node.type !== 'Identifier') return node.type !== 'ThisExpression';
    const variable = bundle.variableOf(node);
    if (variable) return variable.defs.every(definition => inside(definition.node as AnyNode));
    return PURE_GLOBALS.has(node.name) || inner.some(parent => isLabel(parent, node));
  });
  return closed ? source : undefined;
};

const isLabel = (parent: AnyNode, node: AnyNode): boolean =>
  'computed' in parent && !parent.computed && ('key' in parent ? parent.key : parent.property) === node;

/** How the tag treats a template with this many holes. */
const probe = (source: string, holes: number): TagKind => {
  const script = `
    const tag = (${source});
    const values = [undefined, null, false, true, 0, 1, -1.5, '', ' <a>&"\\n', ['a', 'b'], [], {}];
    const texts = edge => Array.from({ length: ${holes + 1} }, (_, index) => ' \\n  A<' + index + edge + '\\n ');
    const parts = Object.assign(texts('c'), { raw: texts('r') });
    const joins = own => values.every((_, shift) => {
      const filling = parts.slice(1).map((_, index) => values[(index + shift) % values.length]);
      return tag(parts, ...filling) === String.raw({ raw: own }, ...filling);
    });
    joins(parts) ? 'cooked' : joins(parts.raw) ? 'raw' : 'other'`;
  try {
    return runInNewContext(script, {}, { timeout: 10_000 });
  } catch {
    return 'other';
  }
};

export const createTagReader = (bundle: Bundle): ((tag: AnyNode, holes: number) => TagKind) => {
  const sources = new Map<unknown, string | undefined>();
  const kinds = new Map<string, TagKind>();
  return (tag, holes) => {
    const identity = bundle.variableOf(tag) ?? tag;
    if (!sources.has(identity)) sources.set(identity, sourceOf(bundle, tag));
    const source = sources.get(identity);
    if (!source) return 'other';
    const key = `${holes} ${source}`;
    if (!kinds.has(key)) kinds.set(key, probe(source, holes));
    return kinds.get(key)!;
  };
};
