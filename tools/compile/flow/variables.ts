// Order is ignored: a variable is described by all that is ever put in it.

import { sourceName } from '../syntax/bindings.ts';
import type { Place } from './facts.ts';
import { markReplaced, nativeValue } from './globals.ts';
import { because, escapeCell } from './heap.ts';
import { Cell, HOST } from './values.ts';

const release = (at: Place, name: string, cell: Cell): void => {
  const source = sourceName(name);
  escapeCell(at, cell.add(HOST), because(at, `its object is in ${source}, which other code can reach by name`));
  if (at.facts.world.globals.get(source) !== name) return;
  // A `var` leaves the browser's own value in place, and is a property of the window.
  if (at.facts.world.kinds.get(name) === 'var') nativeValue(at, source).into(cell);
  markReplaced(at, source);
};

/** Undefined for a global that the program does not declare. */
export const variable = (at: Place, name: string): Cell | undefined => {
  const owner = at.facts.index.bindings.get(name)?.owner;
  if (!owner) return undefined;
  let { frame } = at;
  while (frame.node !== owner) frame = frame.outer!;
  if (!frame.variables.has(name)) {
    frame.variables.set(name, new Cell());
    if (at.facts.world.unborn.has(name)) frame.variables.get(name)!.add(undefined);
    else if (at.facts.world.open.has(name)) release(at, name, frame.variables.get(name)!);
  }
  return frame.variables.get(name);
};

/** Code that cannot be followed, here, may read and write the variable. */
export const openVariable = (at: Place, name: string | undefined): void => {
  const { world } = at.facts;
  if (!name || !(world.isOpening || world.open.has(name))) return;
  const cell = variable(at, name);
  world.open.add(name);
  world.unborn.delete(name);
  if (cell) release(at, name, cell);
};
