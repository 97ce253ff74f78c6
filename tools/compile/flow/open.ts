// Code that finds variables by name as it runs: `eval`, `with`, `window[...]`, a timer's text and the page's other code.
// Each opens only the variables that it can reach.

import { sourceName } from '../syntax/bindings.ts';
import { Opaque } from '../syntax/opaque.ts';
import { type Node, type Of, walk } from '../syntax/tree.ts';
import type { Place } from './facts.ts';
import { markReplaced, releaseWindow } from './globals.ts';
import { because, escapeCell, reflect } from './heap.ts';
import { patchPrototype } from './patches.ts';
import { type Cell, isConstant, NUMBER, type Value } from './values.ts';
import { openVariable } from './variables.ts';
import { type Outside, readOutside } from './world.ts';

/** What a value may do when it is run as code. */
const asCode = (value: Value): Outside =>
  readOutside(typeof value === 'string' ? value : '', !isConstant(value) && value !== NUMBER);

export const applyPatches = (at: Place, { patches }: Outside): void => {
  for (const path of patches) patchPrototype(at, path, path.split('.')[2]);
};

/** `visible` has the variables that the code can see, by their names in the source. */
const runUnseen = (at: Place, code: Outside, visible: Map<string, string>): void => {
  const { world } = at.facts;
  if (world.isOpening) world.isBlind ||= code.isUnknown;
  for (const word of code.words) world.spoken.add(word);
  for (const name of code.isUnknown ? visible.keys() : code.words) openVariable(at, visible.get(name));
  applyPatches(at, code);
};

/** A direct `eval`, which can also assign to the language's globals, or hide them with a `var`. */
export const runInScope = (at: Place, texts: Cell, argumentsObject: () => Cell): void => {
  const reason = because(at, 'eval can reach its object');
  texts.each(text => {
    const code = asCode(text);
    const says = (word: string): boolean => code.isUnknown || code.words.has(word);
    runUnseen(at, code, at.facts.world.visible.get(at.node) ?? new Map());
    if (says('this') || says('super') || says('target')) escapeCell(at, at.frame.self, reason);
    if (says('arguments')) escapeCell(at, argumentsObject(), reason);
    if (code.isUnknown) releaseWindow(at);
    for (const name of code.isUnknown ? at.facts.spellings.globals : code.words) {
      for (const pattern of [name, `${name}.*`]) markReplaced(at, pattern);
    }
  });
};

/** The variables that the body uses are open already. Its globals may be the object's properties too. */
export const enterWith = (at: Place, { body }: Of<'WithStatement'>, objects: Cell): void => {
  escapeCell(at, objects, because(at, 'its object is used in a with statement'));
  walk(body, node => {
    if (node.type !== 'Identifier') return;
    markReplaced(at, node.name);
    if (/^(undefined|NaN|Infinity)$/.test(node.name) && at.facts.spellings.defined.has(node.name)) {
      throw new Opaque(`a with statement may hide ${node.name}`, node);
    }
  });
};

const matcherOf = (pattern: string): RegExp =>
  new RegExp(`^${pattern.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '.*')}$`);

/** `at` is the top of the program. */
export const watchGlobals = (at: Place): void => {
  const { world, askedOfWindow, globalCode, printed } = at.facts;
  const { globals, kinds, outside } = world;
  runUnseen(at, outside, globals);
  if (outside.words.has('onerror')) markReplaced(at, 'onerror');
  if (!globals.size) return;
  globalCode.each(text => {
    const code = asCode(text);
    runUnseen(at, code, globals);
    // It may hand the window back, as `Function('return this')()` does.
    if (['this', 'window', 'self', 'globalThis'].some(word => code.words.has(word))) releaseWindow(at);
  });
  askedOfWindow.each(asked => {
    const pattern = asked as string;
    const matcher = pattern.includes('*') && matcherOf(pattern);
    if (!matcher) world.spoken.add(pattern);
    else if (world.isOpening && /^\**$/.test(pattern)) world.isBlind = true;
    for (const name of matcher ? [...globals.keys()].filter(each => matcher.test(each)) : [pattern]) {
      // What is declared with `let`, `const` or `class` is no property of the window.
      const unique = globals.get(name)!;
      if (!/^(let|const)$/.test(kinds.get(unique) ?? '') || world.unborn.has(unique)) openVariable(at, unique);
    }
  });
  // The text of a function may run in a worker, beside the texts of the globals that it names.
  printed.eachThing(thing => {
    if (!at.facts.spellings.runsTexts) return;
    reflect(at.facts, thing, 'name');
    openVariable(at, globals.get((thing.node as Node & { givenName: string }).givenName));
    walk(thing.node, node => {
      if (node.type === 'Identifier' && globals.get(sourceName(node.name)) === node.name) openVariable(at, node.name);
    });
  });
};
