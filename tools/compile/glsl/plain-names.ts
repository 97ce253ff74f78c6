// The names that a shader from an ordinary string keeps, beyond those that a tagged one does.

import type { Bundle } from '../markup/bundle.ts';
import type { Flow } from './findings.ts';
import type { Piece } from './tokens.ts';
import { findUses } from './uses.ts';
import { findVariables } from './variables.ts';

/** Many games call WebGL by short names of their own making, so any string that the browser gets may be a lookup. */
export const findNamesHandedOut = (bundle: Bundle, flow: Flow, plain: Piece[]): Set<string> => {
  if (!plain.length) return new Set();
  const words = new Set([...findUses(bundle, flow).keys()].flatMap(({ parts }) => parts.join(' ').match(/\w+/g) ?? []));
  return new Set(plain.flatMap(({ tokens }) => tokens.map(token => token.text)).filter(word => words.has(word)));
};

/** An attribute that is no longer mentioned loses its location, and those after it may get another. */
export const findInputs = (plain: Piece[]): Set<string> =>
  new Set(
    plain
      .flatMap(({ tokens }) => findVariables(tokens))
      .filter(({ qualifiers }) => qualifiers.includes('attribute') || qualifiers.includes('in'))
      .map(({ name }) => name.text),
  );
