// Code is written from templates with holes. `<word>` becomes one of that word's templates, and `<push|pop>` becomes
// one of the names in it. A grammar also stands for a scope: declaring a variable adds it to a word.

import type { Dice } from './dice.ts';

export type Words = Record<string, string[]>;

export const HOLE = /<([\w.|]+)>/g;
/** These words are whole expressions. They get brackets, and are what makes code nest. */
const EXPRESSION = /<(number|value|object|read|changed?|copy|effect|result|bump)>/;
const NEEDS_NO_BRACKETS = /^[a-z][\w.]*(\[\d\]|\(\w*\))?$|^\d$/i;
/** Where all of a word's templates nest, this many more levels are allowed. */
const MOST_OVERRUN = 3;

export class Grammar {
  readonly dice: Dice;
  private readonly words: Words;
  private readonly names: { count: number };

  constructor(dice: Dice, words: Words, names = { count: 0 }) {
    this.dice = dice;
    this.words = { ...words };
    this.names = names;
  }

  /** A scope inside this one, where `replaced` words have other templates. */
  inner(replaced: Words = {}): Grammar {
    return new Grammar(this.dice, { ...this.words, ...replaced }, this.names);
  }

  add(word: string, ...templates: string[]): void {
    this.words[word] = [...(this.words[word] ?? []), ...templates];
  }

  fresh(stem: string): string {
    return `${stem}${this.names.count++}`;
  }

  /** Fills every hole. Past `depth` levels of expressions, only templates that nest no further are chosen. */
  write(template: string, depth = 2): string {
    return template.replace(HOLE, (hole, word: string) => {
      if (word.includes('|')) return this.dice.pick(word.split('|'));
      const all = this.words[word];
      if (!all?.length) throw new Error(`No template fills ${hole} in ${template}`);
      const isExpression = EXPRESSION.test(hole);
      if (isExpression && depth < -MOST_OVERRUN) return '0';
      const flat = depth > 0 ? [] : all.filter(choice => !EXPRESSION.test(choice));
      const code = this.write(this.dice.pick(flat.length ? flat : all), isExpression ? depth - 1 : depth);
      return isExpression && !NEEDS_NO_BRACKETS.test(code) ? `(${code})` : code;
    });
  }
}
