// Saves are JSON in localStorage, one value to a key, so a later build can add keys and still read the old ones.
// All games of a competition share one storage, which may also be blocked or full. None of that stops the game.

import { check, DEV } from '../dev.ts';

const checkKey = (key: string): void =>
  check(
    /^.{2,}:./.test(key),
    `The save key "${key}" may clash with another game's. Prefix it, as in "my-game:${key}".`,
  );

/** What was saved under `key`, if it is the same kind of value as `fallback`. Otherwise `fallback`. */
export const load = <Value extends NonNullable<unknown>>(key: string, fallback: Value): Value => {
  if (DEV) checkKey(key);
  try {
    const stored = JSON.parse(localStorage.getItem(key)!);
    if (stored.constructor === fallback.constructor) return stored;
  } catch {}
  return fallback;
};

/** Stores a number, string, boolean, array or plain object. If the browser refuses, the earlier save stays. */
export const save = (key: string, value: NonNullable<unknown>): void => {
  if (DEV) checkKey(key);
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {}
};

/**
 * A saved record: the lowest result, or with `Math.max` the highest. Call what it returns with a result to enter it, or with
 * none to read the record. 0 means that there is none yet.
 */
export const createBest = (key: string, better = Math.min): ((result?: number) => number) => {
  let best = load(key, 0);
  return result => {
    if (result) save(key, (best = better(best || result, result)));
    return best;
  };
};
