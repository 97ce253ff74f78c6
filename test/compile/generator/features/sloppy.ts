// What only sloppy classic scripts can do, or what means something else there.

import type { Feature } from '../feature.ts';

const features: Record<string, Feature> = {
  with: {
    setup: ['var shade = { width: 9, tint: 4 };', 'var tint = 1;'],
    words: { scope: ['shade', 'state', '{ count: 5 }', '{}', 'Math'] },
    reads: [
      '(() => { with (<scope>) return count + tint; })()',
      '(function (width) { with (<scope>) { let twice = width * 2; return twice + <number>; } })(<number>)',
      '(() => { var own = 2; with (<scope>) var tint = own + 1; return tint; })()',
      'tint + shade.tint',
    ],
    changes: [
      '(() => { with (<scope>) tint++; })()',
      '(() => { with ({ poke() { this.hit = <result>; } }) poke(); })()',
    ],
  },
  'globals by name': {
    setup: [
      'var hits = 1, level1 = { size: 4 }, level2 = { size: 6 };',
      'function score() { return <result>; }',
      'let unlisted = 3;',
    ],
    words: { window: ['globalThis', 'window', '(function () { return this; })()', 'host.same(globalThis)'] },
    reads: [
      'hits',
      '<window>.hits',
      '<window>.score()',
      'score()',
      'typeof <window>.unlisted + unlisted',
      "window['level' + (host.width - 1)].size",
      "'hits' in <window>",
      "(0, eval)('hits + unlisted')",
      "Function('return level1.size')()",
      'level1.size + level2.size',
    ],
    changes: [
      '<window>.hits++',
      'hits++',
      '<window>.score = () => <result>',
      "Function('unlisted++, level2.size++')()",
      'Object.assign(window, { hits: <number> })',
    ],
  },
  'implicit globals': {
    setup: ['function setStray(value) { stray = value; }'],
    reads: ['typeof stray', "typeof stray == 'number' ? stray : 0", '(loose = <number>, loose + 1)', 'delete stray'],
    changes: ['setStray(<number>)', '(() => { for (key in state) count += key.length; })()'],
    risks: ['stray', "(() => { 'use strict'; return stray = 2; })()"],
  },
  'sloppy this': {
    setup: [
      'function kindOfThis() { return typeof this; }',
      "function strictKind() { 'use strict'; return typeof this; }",
    ],
    reads: [
      'kindOfThis()',
      'kindOfThis.call(<number>)',
      'strictKind()',
      'strictKind.call(<number>)',
      'new (class { ask() { return (function () { return typeof this; })() + kindOfThis(); } })().ask()',
    ],
    risks: [
      '(() => { Object.freeze({ size: 1 }).size = 2; return 1; })()',
      "(() => { 'use strict'; Object.freeze({ size: 1 }).size = 2; return 1; })()",
      'new (class { try() { return (() => ((5).size = 2))(); } })().try()',
    ],
  },
  'sloppy arguments': {
    reads: [
      '(function (first) { first = <number>; return arguments[0]; })(1)',
      '(function (first) { arguments[0] = <number>; return first; })(1)',
      '(function (first, { size }) { first = 5; return arguments[0] + size; })(1, state)',
      '(function (first) { host.write(arguments); return first; })(<number>)',
      '(function (twin, twin) { return twin; })(1, <number>)',
      '(function (left) { return left ? arguments.callee(0) + 1 : <result>; })(1)',
    ],
  },
  'old declarations': {
    setup: [
      'function twice() { return 1; }',
      'log(twice(), typeof inBlock, typeof octal);',
      'if (<number>) { function inBlock() { return <result>; } }',
      'function twice() { return <result>; }',
      'var octal = 010;',
    ],
    reads: [
      'twice() + octal',
      "inBlock ? inBlock() : 'none'",
      '(() => { var both = typeof both; function both() {} return both; })()',
      '(() => { switch (<digit>) { case 1: function inCase() { return <result>; } default: return inCase(); } })()',
      '(() => { let held = 1; { function held() {} } return held; })()',
      '(() => { try { throw 1; } catch (caught) { var caught = 2; } return caught; })()',
      "(() => { eval('var count = 7'); return count; })()",
      '(function own() { own = 1; return typeof own; })()',
    ],
  },
};

export const sloppy = Object.fromEntries(
  Object.entries(features).map(([name, feature]) => [name, { ...feature, isSloppy: true }]),
);
