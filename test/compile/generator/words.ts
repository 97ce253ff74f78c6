// The words that every program has. None of them throws.
//
//   <number>  never a string or an object. Only these are stored, so no text grows without end
//   <value>   a primitive that can be logged and added: no symbol and no BigInt
//   <object>  has a size, a speed and a width
//   <cell>    the one place that most hooks read and change, so that their order shows
//   <effect>  what a hook does, and <result> what it gives
//   <changed> makes a change in the middle of an expression, and gives 1
//   <read>, <change> and <copy> grow with each feature

import type { Words } from './grammar.ts';

export const CELLS = ['count', 'count', 'count', 'state.size', 'state.size', 'list[0]'];

export const OPENING = [
  'let count = <start>;',
  'const state = { size: <start>, speed: 2, width: 3 };',
  'const list = [<start>, 5];',
];

export const CLOSING = 'log(count, state.size, state.speed, state.width, list[0], list.length);';

export const WORDS: Words = {
  start: ['0', '1', '2', 'host.width'],
  digit: ['0', '1', '2', '3', '7'],
  field: ['size', 'speed', 'width'],
  arithmetic: ['+', '+', '-', '*', '/', '%', '**', '&', '|', '^', '<<', '>>', '>>>'],
  comparison: ['<', '>', '<=', '>=', '==', '!=', '===', '!=='],
  operator: ['<arithmetic>', '<arithmetic>', '<comparison>'],
  logical: ['&&', '||', '??'],
  sign: ['+', '-', '~'],
  step: ['++', '--'],
  assign: ['=', '=', '+=', '+=', '-=', '*=', '|='],
  literal: ['<digit>', "''", "'a'", "'1'", 'null', 'undefined', 'true', 'false', 'NaN', '-0', '0.5'],

  variable: ['count'],
  constant: ['<digit>'],
  held: ['state'],
  array: ['list'],

  number: [
    '<digit>',
    '<cell>',
    '<constant>',
    '<constant>',
    '<variable>',
    '<held>.<field>',
    '<object>.<field>',
    '<number> <arithmetic> <number>',
    '<number> <logical> <number>',
    '<number> <comparison> <number> ? <number> : <number>',
    '<variable> <assign> <number>',
    '<object>.<field> <assign> <number>',
    '<read> | 0',
  ],
  value: [
    '<literal>',
    '<cell>',
    '<number>',
    '<read>',
    '<read>',
    '<read>',
    '<value> <operator> <value>',
    '<value> <logical> <value>',
    '<value> ? <value> : <value>',
    '<change>, <value>',
    '`${<value>}:${<value>}`',
  ],
  object: ['<held>', '<held>', '<held>', '{ size: <number>, speed: <number>, width: <digit> }'],

  bump: ['<cell>++', '++<cell>', '<cell> += 2', '<cell> = <cell> * 2 + 1'],
  effect: ['<bump>', '<bump>', '<bump>', 'log(<cell>)', '<change>'],
  result: ['<cell>', '<cell>', '<cell>++', '<cell> += 2', '<effect>, <digit>', '<effect>, <number>', '<number>'],
  changed: ['<change>, 1', '(() => { <change>; return 1; })()'],
  read: ['<cell>'],
  change: ['<cell>++', '<cell> += 2'],
  copy: ['[<cell>]'],
  statement: ['<change>;'],
};
