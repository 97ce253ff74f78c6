// The modules of a source build, each of which reports here as it starts to run.

import { beforeNextTask, globals, type Loose, real } from './patch.ts';

/** Evaluates code inside a module, where `pinch3dValue` is the value given. */
type Scope = (code: string, value?: unknown) => unknown;

/** A module that is already waiting at its top level gives no sign when it is imported again. */
const LONGEST_IMPORT_MS = 10_000;

/** Returns a function that evaluates an expression over the top-level variables of all modules, and the globals. */
export const installModules = (): ((expression: string) => Loose) => {
  /** For each name, the modules that declare it, with the last to run first. */
  const scopes = new Map<string, Scope[]>();
  let onStart = (): void => {};
  globals.pinch3dModule = (names: string[], scope: Scope): void => {
    for (const name of names) scopes.set(name, [scope, ...(scopes.get(name) ?? [])]);
    onStart();
  };

  // Fetching a module takes no game time, and modules arrive in the order in which the game asked for them.
  let fetching: Promise<unknown> = Promise.resolve();
  globals.pinch3dImport = (load: () => Promise<unknown>): Promise<unknown> => {
    const loaded = fetching.then(load);
    fetching = fetching.then(
      () =>
        new Promise<unknown>(resolve => {
          onStart = () => resolve(undefined);
          loaded.then(resolve, resolve);
          real.setTimeout(resolve, LONGEST_IMPORT_MS);
        }),
    );
    beforeNextTask(fetching);
    // Its own promise, so that a failure which the game ignores still counts as unhandled.
    return loaded.then();
  };

  const find = (key: string | symbol): { name: string; scope: Scope } | undefined => {
    if (typeof key !== 'string') return undefined;
    const [, name = key, index = 0] = (!scopes.has(key) && key.match(/^(.+)\$(\d+)$/)) || [];
    const scope = scopes.get(name)?.[Number(index)];
    return scope && { name, scope };
  };
  const variables = new Proxy(
    {},
    {
      has: (_, key) => !!find(key),
      get: (_, key) => find(key)?.scope(find(key)!.name),
      set: (_, key, value) => {
        find(key)!.scope(`${find(key)!.name} = pinch3dValue`, value);
        return true;
      },
    },
  );
  return expression =>
    scopes.size
      ? new Function('with (arguments[0]) return eval(arguments[1])')(variables, expression)
      : globals.eval(expression);
};
