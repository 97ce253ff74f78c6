// Classic scripts are one program, and a construct that cannot be followed costs only the names that it can reach.

import { describe, expect, test } from 'vitest';
import { readPageCode } from '../tools/compile/page-code.ts';
import { observe, observeSource } from './compile/generator/observe.ts';
import { compile, compileScripts, otherKnobs } from './compile/run.fixture.ts';

/** Nothing in any test can reach these names, so they must go. */
const BYSTANDER = `(() => { for (const bystander of [{ courage: 1 }, { courage: 2 }]) log(bystander.courage); })();`;

/** `after` stands for the page's other code, which runs as it is. `gone` are names that must not ship. */
const expectSame = async (code, { after = '', markup = '', gone = [], keep = [] } = {}) => {
  const written = [code, BYSTANDER].flat();
  const expected = await observe([...written, after]);
  expect(expected.lines.length).toBeGreaterThan(2);
  for (const knobs of [{}, otherKnobs]) {
    const { scripts, warnings } = await compileScripts(written, { knobs, markup, keep });
    const { lines, problems } = await observe([...scripts, after]);
    expect([lines, problems.length, warnings], scripts.join('\n')).toEqual([
      expected.lines,
      expected.problems.length,
      [],
    ]);
    for (const name of ['bystander', 'courage', ...gone]) expect(scripts.join()).not.toContain(name);
  }
};

describe('scripts', () => {
  test('share their globals, which get short names', async () => {
    const scripts = [
      'var hero = { health: host.width }; function hurt(damage) { hero.health -= damage; wounds++; }',
      'wounds = 0; const FALL = 2; class Trap { spring() { hurt(FALL); } unused() {} }',
      'new Trap().spring(); hurt(1); log(hero.health, wounds);',
    ];
    await expectSame(scripts, { gone: ['hero', 'health', 'hurt', 'wounds', 'FALL', 'Trap', 'spring', 'unused'] });
  });

  test('that only declare are joined, and one that may fail keeps its own element', async () => {
    const { scripts } = await compileScripts(['let gold = 0, pay = () => gold++', 'pay(); log(pay())', 'log(gold)']);
    expect(scripts).toHaveLength(2);
  });

  test('what a global holds is followed, even if it may be used before it exists', async () => {
    const first = 'function start() { hero = { stamina: host.width }; } host.attempt(() => log(typeof hero));';
    await expectSame([first, 'let hero; start(); log(hero.stamina++, hero.stamina)'], { gone: ['stamina'] });
    await expectSame([`${first} start(); log(window.hero.stamina)`, 'let hero; start(); log(hero.stamina)']);
  });

  test('a `var` that is set before any use is a constant', async () => {
    const { script } = await compileScripts(['function area() { return WIDTH * 2; } var WIDTH = 4; log(area())']);
    expect(script).toBe('log(8)');
  });

  test.each([
    ['an error ends only its script', ['log(1); missing(); log(2)', 'log(3)']],
    ['a throw at the end of one', ['log(1); throw 1', 'log(3)']],
    ['a `var` after an error', ['var first = missing(), second = host.width', 'log(first, second)']],
    [
      'a `const` that is read too soon',
      ['var first = host.width; log(first)', 'try { late } catch { log(1) } const late = 1'],
    ],
    ['a later function is not hoisted', ['log(typeof later)', 'function later() {} log(typeof later)']],
    ['a later `var` keeps what was assigned', ['gold = 5', 'var gold; log(gold)']],
    ['a later `let` hides what was assigned', ['gold = 5; log(gold)', 'let gold; log(gold, window.gold)']],
    ['a later variable is missing', ['try { gold } catch { log(1) }', 'var gold = 1']],
    ['a function in each', ['function go() { log(1) } go()', 'go(); function go() { log(2) }']],
    ['a default for a namespace', ['var Game = Game || {}; Game.size = 1', 'var Game = Game || {}; log(Game.size)']],
    ['a `var` for a global of the browser', ['var parseInt = parseInt || 0; log(parseInt("7px"))']],
    [
      'strict beside sloppy',
      ['"use strict"; function a() { return this }', 'log(!a(), !function () { return this }())'],
    ],
    [
      'a sloppy function in a class',
      ['function set() { (5).size = 1 } new (class { constructor() { set(); log(1) } })'],
    ],
    ['`this` at the top', ['var gold = 1; this.gold++; log(gold, this === window)']],
    ['a wrapper that is given the window', ['var gold = 1; (function (root) { root.gold++ })(this); log(gold)']],
    ['old numbers, comments and names', ['<!-- old\nvar let = 010, static = "\\101"; log(let, static); debugger']],
  ])('mean what they did: %s', (_, scripts) => expectSame(scripts));

  test.each([
    ['(function (eval) { var gold = 1; log(eval("gold")) })(eval)', 'it declares eval'],
    ['with ({ Infinity: 1 }) log(Infinity)', 'a with statement may hide Infinity'],
  ])('that hide a word of the language get less: %s', async (code, cause) => {
    const { scripts, warnings } = await compileScripts([code]);
    expect([(await observe(scripts)).lines, warnings]).toEqual([['number 1'], [expect.stringContaining(cause)]]);
  });

  test('that cannot all run are minified one by one', async () => {
    const { scripts, warnings } = await compileScripts(['let gold = 1', 'let gold = 2; log(2)', 'log(gold)']);
    expect((await observe(scripts)).lines).toEqual(['number 1']);
    expect(warnings).toEqual([expect.stringContaining('gold is declared twice')]);
  });
});

describe('a global keeps its name for', () => {
  const GAME = 'let purse = { gold: 1 }, secret = 2; function start(more) { log(purse.gold + more + secret++) }';
  const USE = { after: 'purse.gold++; start(1)', gone: ['secret'] };

  test.each([
    ['a handler', '<button onclick="purse.gold++; start(1)">'],
    ['a link', '<a href="javascript:purse.gold++; start(1)">'],
    ['a handler in a template', '<template><p><b onclick="purse.gold++; start(1)"></template>'],
    ['one in a block of data', '<script type=text/template><b onclick="purse.gold++; start(1)"></script>'],
    ['a script that is not compiled', '<svg><script>purse.gold++; start(1)</script></svg>'],
  ])('%s', (_, markup) => expectSame(GAME, { ...USE, markup }));

  test.each([
    ['a handler in a string', `host.html = '<b onclick="purse.gold++; start(1)">'`],
    ['one with a gap for a value', `host.html = '<b onclick="purse.gold++; start(' + host.width + ')">'`],
    ['one with a gap for a property', `host.html = '<b onclick="start(purse.' + host.code + ')">'`],
    ['one with a part to replace', `host.html = '<b onclick="ACT">'.replace('ACT', 'purse.gold++; start(1)')`],
    ['one whose name is put together', `host.innerHTML = '<b on' + host.code + '="purse.gold++; start(1)">'`],
    [
      'one in a table of attributes',
      `host.setAttribute?.(...Object.entries({ onclick: 'purse.gold++; start(1)' })[0])`,
    ],
    ['one that is set as an attribute', `host.setAttribute?.('onclick', 'purse.gold++; start(1)')`],
    ["a timer's text", `window.setTimeout?.('purse.gold++; start(1)')`],
  ])('%s', (_, code) => expectSame([GAME, code], USE));

  test.each([`'<b onclick="sta' + host.code + '(1)">'`, `'<b onclick="' + (game => game.name)(start) + '(1)">'`])(
    'a handler that could say any name: %s',
    code => expectSame([GAME, `host.html = ${code}`], { after: USE.after }),
  );

  test('a handler in a file of data', () => {
    const story = Buffer.from(JSON.stringify({ page: '<b onclick="give()">' }));
    expect(readPageCode([''], '', '', { 'story.json': story }).outside.words).toContain('give');
  });

  test.each([
    `Function('return this')().gold++`,
    `(0, eval)('this').gold++`,
    'host.call(event => event.target.gold++, { target: host.root })',
    'host.call(({ view }) => view.gold++, { view: host.root })',
    'onblur = function () { const root = this; root.gold++ }; window.onblur()',
  ])('the window, however it is reached: %s', code => expectSame(`var gold = 1; ${code}; log(gold)`));

  test('a @keep comment', () => expectSame(GAME, { ...USE, keep: ['purse', 'start'] }));

  test("a script from another site, and none hides that script's own", async () => {
    const markup = '<script src="https://example.invalid/library.js"></script>';
    const names = [...'abcdefghijklmnopqrstuvwxyz'];
    const state = '{ const state = { turns: 0 }; host.keep(() => state.turns++); }';
    await expectSame([GAME, state], { markup, after: `var ${names}; start(secret); log(host.poke())` });
  });

  test('a key that is built, if it begins like the name', () =>
    expectSame('var level1 = 5, other = host.width; log(window["level" + (host.width - 2)], other++, other)', {
      gone: ['other'],
    }));

  test("an element's id", async () => {
    const { scripts } = await compileScripts(['board = board.width; log(board)'], { markup: '<canvas id=board>' });
    expect((await observe(['this.board = { width: 3 }', ...scripts])).lines).toEqual(['number 3']);
  });

  test('the text of a function, which a worker may run', async () => {
    const { script } = await compileScripts([
      'function twice(a) { return a * 2 } function job() { return twice(4) } new Worker(new Blob([twice, `${job}job()`]))',
    ]);
    expect(script).toMatch(/function twice\(.*function job\(\)\{return twice\(4\)/);
  });
});

describe('in a module, only what it can reach is kept by', () => {
  const WORLD = 'const world = [{ gravity: 1 }, { gravity: 2 }]; for (const each of world) log(each.gravity);';
  test.each([
    ['eval of a text that is known', `const hero = { health: 3 }; log(eval('hero.health'));`],
    [
      'a method on a prototype',
      'Array.prototype.final = function () { return this.at(-1) }; log(world.final().gravity);',
    ],
    [
      'methods that are assigned',
      'Object.assign(Array.prototype, { first() { return this[0] } }); log(world.first().gravity);',
    ],
    [
      'a getter on a prototype',
      `Object.defineProperty(String.prototype, 'loud', { get() { return this + '!' } }); log('a'.loud);`,
    ],
    ['a function that is declared twice', '(() => { function go() { log(1) } go(); function go() { log(2) } })();'],
    ['a constant that is assigned', 'const fixed = 1; try { fixed = 2 } catch (error) { log(error.name) }'],
  ])('%s', async (_, code) => {
    const { script, warnings } = await compile(WORLD + code);
    expect([await observe(script), warnings]).toEqual([await observeSource(WORLD + code), []]);
    expect(script).not.toMatch(/world|gravity/);
  });

  test('eval of any text', async () => {
    const code = `const hero = { health: 3 }; log(eval(host.same('hero.health'))); ${BYSTANDER}`;
    const { script, warnings } = await compile(code);
    expect([await observe(script), warnings]).toEqual([await observeSource(code), []]);
    expect(script).not.toMatch(/bystander|courage/);
  });
});
