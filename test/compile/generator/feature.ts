// A feature is one hazard, as data: what to declare, and the ways to read it and to change it.
// Its setup can only use features that came before it, so hooks never call each other in a ring.

import { type Grammar, HOLE, type Words } from './grammar.ts';

export interface Feature {
  /** Lines at the top of the program. No two features declare the same name. */
  setup?: string[];
  /** Its own words. */
  words?: Words;
  /** Its own words that are filled once, and so are the same all through a program. */
  fixed?: Words;
  /** Expressions that give a `<value>`. They may have effects too. */
  reads?: string[];
  /** Expressions that give anything, and whose value is never used. */
  changes?: string[];
  /** Expressions that give an array of values. */
  copies?: string[];
  /** Expressions that throw or give a `<value>`. They only go where something catches. */
  risks?: string[];
  statements?: string[];
  /** It needs sloppy classic scripts. */
  isSloppy?: boolean;
}

export interface Installed {
  setup: string[];
  /** Its templates for `read`, `change`, `copy`, `risk` and `statement`, where it has any. */
  offers: Words;
}

/** Writes a feature's setup, and then teaches its templates to the grammar. */
export const install = (grammar: Grammar, feature: Feature): Installed => {
  const { words = {}, fixed = {}, setup = [] } = feature;
  const prefix = grammar.fresh('feature');
  const qualify = (template: string): string =>
    template.replace(HOLE, (hole, word) => (word in words || word in fixed ? `<${prefix}.${word}>` : hole));
  for (const [word, templates] of Object.entries(words)) grammar.add(`${prefix}.${word}`, ...templates.map(qualify));
  for (const [word, templates] of Object.entries(fixed)) {
    grammar.add(`${prefix}.${word}`, grammar.write(qualify(grammar.dice.pick(templates))));
  }
  const installed: Installed = { setup: setup.map(line => grammar.write(qualify(line))), offers: {} };
  const { reads: read, changes: change, copies: copy, risks: risk, statements: statement } = feature;
  for (const [word, templates] of Object.entries({ read, change, copy, risk, statement })) {
    if (!templates) continue;
    // A few templates each, since one that is hard to follow would hide what the compiler does with the others.
    const chosen = Array.from({ length: 1 + grammar.dice.below(4) }, () => qualify(grammar.dice.pick(templates)));
    installed.offers[word] = chosen;
    grammar.add(word, ...chosen);
  }
  return installed;
};
