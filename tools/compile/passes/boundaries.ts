// Joins a classic script to the next when it does nothing that could fail, or that anything could notice.

import { OUTSIDE } from '../effects/operations.ts';
import { type Boundary, splitScripts } from '../syntax/scripts.ts';
import type { Func, Node } from '../syntax/tree.ts';
import type { Context } from './pass.ts';

/** `touchesNext` says of each script whether the next runs straight after it. */
export const joinQuietScripts = ({ program, effects: { operations } }: Context, touchesNext: boolean[]): void => {
  const quiet = new Map<Func, boolean>();
  const isQuietFunction = (func: Func): boolean => {
    // One that calls itself may never end.
    if (!quiet.has(func)) quiet.set(func, false).set(func, !func.async && [...func.params, func.body].every(isQuiet));
    return quiet.get(func)!;
  };
  const isQuiet = (node: Node): boolean => {
    const { unknown, throws, essential, calls, reads } = operations.of(node);
    const isActive = unknown || throws || essential || reads.includes(OUTSIDE);
    return !isActive && calls.every(isQuietFunction) && operations.partsOf(node).every(isQuiet);
  };
  const scripts = splitScripts(program.body);
  program.body = scripts.flatMap((script, at) => {
    const [statements, boundary] = [script.slice(0, -1), script.at(-1) as Boundary];
    const isAlike = touchesNext[boundary.script] && boundary.isStrict === (scripts[at + 1].at(-1) as Boundary).isStrict;
    return isAlike && statements.every(isQuiet) ? statements : script;
  });
};
