// The bundler alone, before any pass of ours: what it gives must do what the source does.

import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { createServer } from 'vite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bundleProject, findProject } from '../tools/compile/bundle.ts';
import { importsPlugin } from '../tools/compile/imports.ts';
import { compileProject } from '../tools/compile/project.ts';
import { makeProject } from './compile/project.fixture.ts';
import { run, runSource } from './compile/run.fixture.ts';

const bundle = (main: string, others = {}) =>
  bundleProject(findProject(makeProject({ 'src/main.ts': main, ...others })), true);

const logOf = async (code: string) => (await runSource(code)).lines;

const bundledLog = async (main: string, others = {}) => logOf((await bundle(main, others)).code);

const valuesOf = async (values: string) => logOf(`log(${values})`);

const caught = (code: string) => `try { ${code} } catch (error) { log(error.name); }`;

describe('JavaScript keeps its meaning', () => {
  const NOISY = `const noisy = {
    get top() { log('getter'); return 1; },
    valueOf() { log('valueOf'); return 1; },
    toString() { log('toString'); return 'a'; },
    *[Symbol.iterator]() { log('iterator'); },
  };`;
  const USES = [
    '({ ...noisy })',
    '[...noisy]',
    '+noisy',
    '-noisy',
    'noisy * 2',
    'noisy < 1',
    'noisy == 1',
    `\`\${noisy}\``,
    '({ [noisy]: 1 })',
    '(class { [noisy]() {} })',
    'Math.abs(noisy)',
    'Number(noisy)',
    'String(noisy)',
    'new Date(noisy)',
    'new Error(noisy)',
    'new Float32Array(noisy)',
    'Object.values(noisy)',
    'isNaN(noisy)',
  ];
  const each = (place: (use: string, at: number) => string) => NOISY + USES.map(place).join('\n');

  test.each(
    Object.entries({
      'unused expressions': each(use => `${use};`),
      'unused declarations': each((use, at) => `const unused${at} = ${use};`),
      'unused locals': each(use => `(() => { const unused = ${use}; })();`),
      'unused static fields': each((use, at) => `class Unused${at} { static field = ${use}; }`),
      'unused defaults': each((use, at) => `function idle${at}(unused = ${use}) {} idle${at}();`),
      'empty branches': each(use => `if (${use}) {}`),
      'unused patterns': `${NOISY} const { top } = noisy, [] = noisy, { ...rest } = noisy; for (const _ of noisy);`,
      'replaced built-ins': `
        Math.random = Date.now = Math.abs = String.prototype.concat = globalThis.Number = () => (log('own'), 7);
        globalThis.Map = class { constructor() { log('own Map'); } };
        Array.prototype.toString = () => 'own text';
        Math.random(); Date.now(); const unused = new Map();
        log(Math.abs(-1), Number('1'), 'a'.concat('b'), '' + [1, 2]);`,
      'reads before a declaration': `
        ${caught('size;')} ${caught('log(size)')} ${caught('if (isOn) {}')} ${caught('typeof size')}
        ${caught('idle()')} ${caught('score = 1')} ${caught('let first = second, second;')}
        log(later ? 'set' : 'unset');
        const size = 4, isOn = true, idle = () => {}; let score; var later = 1;`,
      'classes before their declarations': `
        ${caught('new Goblin()')} ${caught('log(typeof Goblin)')}
        class Goblin {}`,
      'classes that cannot be made': `${caught('class Unused extends 42 {}')} ${caught('(class Own extends Own {})')}`,
      'operators that throw': `${caught('1n + 1')} ${caught('"a" in 1')} ${caught('undeclared;')} ${caught('[...1]')}`,
      'undeclared names': 'typeof undeclared == 0; log(typeof undeclared, delete (1, host.width), host.width);',
      'a script that looks for CommonJS': `
        if (typeof module === 'object') module.exports = {}; else log(typeof require, typeof exports);`,
      'a very long sum': `const size = host.width; log(${Array(2000).fill('size').join(' - ')});`,
      'receivers and names': `
        const hero = { isSelf() { return this === hero; } };
        const nameless = (0, () => {}), chosen = true && (() => {}), named = () => {};
        log((0, hero.isSelf)(), (hero.isSelf)(), (true && hero.isSelf)(), hero?.isSelf(), (hero?.isSelf)());
        log(nameless.name, chosen.name, named.name, new function () { this.made = true; }(), { named }.named.name);`,
      'lines without semicolons': `
        let count = 0
        const idle = () => {}
        [1, 2].forEach(step => log(step))
        count++
        (log)(count)
        class Hero { act = () => {}
          ['rest']() { return"rested" } }
        log(new Hero().rest())`,
    }),
  )('%s', async (_, code) => {
    const expected = await logOf(code);
    expect(expected).not.toEqual([]);
    expect(await bundledLog(code)).toEqual(expected);
  });

  test('an imported function that does nothing still takes its arguments apart', async () => {
    const idle = 'export function open({ top }) {} export const list = ([first]) => {}; export function idle() {}';
    const main = `import { idle, list, open } from './idle.ts'; ${NOISY} open(noisy); list(noisy); idle(...noisy);`;
    expect(await bundledLog(main, { 'src/idle.ts': idle })).toEqual(
      await logOf(`log('getter'); log('iterator'); log('iterator')`),
    );
  });

  test('a constant has no value yet for a module in a cycle', async () => {
    const others = {
      'src/rules.ts': `import './early.ts'; export const LIVES = 3;`,
      'src/early.ts': `import { LIVES } from './rules.ts'; ${caught('log(LIVES)')}`,
    };
    expect(await bundledLog(`import './rules.ts';`, others)).toEqual(await valuesOf(`'ReferenceError'`));
  });

  test('a module runs whatever package.json says of side effects', async () => {
    const others = { 'package.json': '{ "sideEffects": false }', 'src/setup.ts': 'log(1);' };
    expect(await bundledLog(`import './setup.ts';`, others)).toEqual(await valuesOf('1'));
  });

  test('the finished script has the names that the source gives', async () => {
    const dir = makeProject({
      'src/main.ts': `
        import arrow from './arrow.ts'; import Nameless, * as cave from './cave.ts'; import plain from './plain.ts';
        class Goblin {} function spawn() {} const roar = () => {};
        log(Goblin.name, cave.Goblin.name, spawn.name, cave.spawn.name, roar.name, cave.roar.name);
        log(arrow.name, Nameless.name, plain.name);`,
      'src/cave.ts': `export class Goblin {} export function spawn() {} export const roar = () => {};
        export default class {}`,
      'src/arrow.ts': 'export default () => {}',
      'src/plain.ts': 'export default async function* () {}',
    });
    const { page } = await compileProject(dir, { typeCheck: false });
    expect((await run(page.script)).lines).toEqual([
      ...(await valuesOf(`'Goblin', 'Goblin', 'spawn', 'spawn', 'roar', 'roar'`)),
      ...(await valuesOf(`'default', 'default', 'default'`)),
    ]);
  });
});

test('a worker is bundled with the same care, as strict code', async () => {
  const worker = `namespace Work { export let done = 0; done++; }
    ${caught('new Late()')} ${caught('Object.freeze(Work).done = 5')}
    class Late {} log(Work.done);`;
  const { files } = await bundle(`new Worker(new URL('./work.ts', import.meta.url));`, { 'src/work.ts': worker });
  expect((await run(Buffer.from(files['work.js']).toString())).lines).toEqual(
    await logOf(`log('ReferenceError'); log('TypeError'); log(1);`),
  );
});

test('what is proved or declared to do nothing still goes', async () => {
  const { code, files } = await bundle(
    `import { DEV, vec } from 'pinch3d';
    import { IS_DEBUG, make, used } from './parts.ts';
    const goneToo = make(1);
    if (DEV) log('gone');
    if (IS_DEBUG && used) log('gone');
    if (import.meta.env.DEV) import('./debug.ts');
    log(used, process.env.NODE_ENV !== 'production' ? 'gone' : 0, vec(1, 2, 3));`,
    {
      'src/parts.ts': `
        export const IS_DEBUG = false, used = [1];
        const GONE_SIZE = 4, GONE_AREA = GONE_SIZE * GONE_SIZE;
        export const goneTable = { sizes: [GONE_AREA, -1], text: \`\${GONE_SIZE} m\`, act: () => log('gone') };
        export function goneFunction() { log('gone'); }
        export class GoneBase { static count = 0; field = log('gone'); }
        export class GoneChild extends GoneBase {}
        export const gonePure = /* @__PURE__ */ goneFunction(Math.PI / 2);
        /* @__NO_SIDE_EFFECTS__ */ export function make(size) { log('gone'); }`,
      'src/debug.ts': `import picture from './gone.svg'; log('gone', picture);`,
      'src/gone.svg': '<svg/>',
    },
  );
  expect(code).not.toMatch(/gone|shield|cube/i);
  expect(files).toEqual({});
  expect(await logOf(code)).toEqual(await valuesOf('[1], 0, { x: 1, y: 2, z: 3 }'));
});

test('the source map leads back to the line and the column', async () => {
  const { code, map } = await bundle('namespace Rules {\n  export let lives = 3;\n}\nlog(Rules.lives + host.width);');
  const before = code.slice(0, code.indexOf('host')).split('\n');
  const place = originalPositionFor(new TraceMap(map), { line: before.length, column: before.at(-1)!.length });
  expect(place).toMatchObject({ source: expect.stringMatching(/src\/main\.ts$/), line: 4, column: 18 });
});

test.each([
  ['const lives = 3;\nlog(1 + 2); lives = 2;', 'src/main.ts:2:13: Unexpected re-assignment of const variable `lives`'],
  [`namespace A { log(); } log(1); import { lost } from './rules.ts'; log(lost);`, 'src/main.ts:1:41: "lost" is not'],
])('an error gives the place in the source: %s', async (code, message) => {
  await expect(bundle(code, { 'src/rules.ts': 'export {};' })).rejects.toThrow(message);
});

describe('TypeScript means what its own compiler says', () => {
  const settings = (compilerOptions: object) => ({ 'tsconfig.json': JSON.stringify({ compilerOptions }) });
  const cases: [name: string, code: string, values: string, others?: object][] = [
    [
      'variables that a namespace exports',
      `namespace Game {
        export let score = 1, unset: number;
        export var { lives, bag: [coins] } = { lives: 3, bag: [7] };
        export const play = () => { score++; [lives, unset] = [lives - 1, coins]; };
      }
      Game.play(); Game.score += 5; Game.coins = 9; Game.play();
      log(Game.score, Game.lives, Game.unset);`,
      '8, 1, 9',
    ],
    [
      'nested and merged namespaces',
      `namespace Game.Rules { export let lives = 3; export const isSelf = function () { return this === Rules; }; }
      namespace Game { export namespace Rules { lives--; export const wasSelf = isSelf(); } }
      import Rules = Game.Rules;
      log(Rules.lives, Rules.wasSelf);`,
      '2, true',
    ],
    [
      'enums whose values come from constants and other files',
      `import { FIRST, Key } from './keys.ts';
      const NAME = 'jump';
      enum Action { Jump = NAME, Walk = Key.Walk, Rest = FIRST, Sleep }
      log(Action);`,
      `{ Jump: 'jump', Walk: 'KeyW', Rest: 5, Sleep: 6, 5: 'Rest', 6: 'Sleep' }`,
      { 'src/keys.ts': `export const FIRST = 5; export const enum Key { Walk = 'KeyW' }` },
    ],
    [
      'accessors and decorators',
      `const doubled = method => function () { return method.call(this) * 2; };
      class Hero { accessor health = 3; @doubled power() { return this.health; } }
      const hero = new Hero(); hero.health++;
      log(hero.power(), Object.keys(hero));`,
      '8, []',
    ],
    [
      'experimental decorators, and fields that are assigned',
      `const seen = [];
      const note = (target, key) => void seen.push(key);
      class Base { set health(value) { seen.push(value); } }
      class Hero extends Base { @note health = this.start; unset; constructor(public start) { super(); } }
      log(new Hero(3), seen);`,
      `{ start: 3 }, ['health', 3]`,
      settings({ experimentalDecorators: true, useDefineForClassFields: false }),
    ],
    [
      'fields that are defined or only declared',
      `class Base { kept = 1; reset = 1; }
      class Hero extends Base { declare kept: number; reset!: number; constructor(public start = 3) { super(); } }
      log(new Hero());`,
      '{ kept: 1, start: 3 }',
    ],
  ];

  test.each(cases)('%s', async (_, code, values, others) => {
    expect(await bundledLog(code, others)).toEqual(await valuesOf(values));
  });

  test.each(cases.filter(([, code]) => !code.includes(' from ')))('served: %s', async (_, code, values, others) => {
    const server = await createServer({
      root: findProject(makeProject({ 'src/main.ts': code, ...others })),
      logLevel: 'silent',
      plugins: [importsPlugin(false)],
      optimizeDeps: { noDiscovery: true },
      server: { middlewareMode: true, ws: false, watch: null },
    });
    onTestFinished(() => server.close());
    const served = await server.transformRequest('/src/main.ts');
    expect(await logOf(served!.code.replace('export {};', ''))).toEqual(await valuesOf(values));
  });
});
