// @module-tag packer

import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readBudgets } from '../bench/prices/budgets.ts';
import { buildProject } from '../tools/build/project.ts';
import { explainName } from '../tools/compile/explain.ts';
import { compileProject, prepareProject } from '../tools/compile/project.ts';
import { packageRoot } from '../tools/shared/package-root.ts';
import { makeProject, PAGE } from './compile/project.fixture.ts';
import { run } from './compile/run.fixture.ts';
import { PINCH3D } from './support/command.ts';

const LOG = 'declare const log: (...values: unknown[]) => void;\n';
const CLI = [PINCH3D, 'build'];
const cli = (...args) => spawnSync(process.execPath, [...CLI, ...args], { cwd: packageRoot, encoding: 'utf8' });
const scriptOf = async files => (await compileProject(makeProject(files))).page.script;

describe('what goes into a build', () => {
  test('importing the engine and using nothing bundles to nothing', async () => {
    expect(
      await scriptOf({ 'src/main.ts': "import * as engine from 'pinch3d';\nimport { cube } from 'pinch3d';" }),
    ).toBe('');
  });

  test('enums, checks and unused verbs go; a leftover export and top-level await still boot', async () => {
    const script = await scriptOf({
      'src/main.ts': `import { bake, cube } from 'pinch3d';${LOG}
        enum Mood { Calm, Angry } const enum Speed { Fast = 9 }
        export const count = bake(cube(1, 1, 1).move(1, 0, 0)).indices.length;
        export default 1;
        log(await count, Mood.Angry, Speed.Fast, import.meta.env.DEV);`,
    });
    expect((await run(script)).lines).toEqual(['number 36,number 1,number 9,boolean false']);
    expect(script).not.toMatch(/Angry|Fast|Error|finite|indices|Math\.(sin|round)/);
  });

  test('a file named through import.meta.url is in the zip, and the script is still a classic one', async () => {
    const files = {
      'src/a.png': 'x',
      'src/main.ts': `${LOG}log(new URL('./a.png', import.meta.url).href, import.meta.url)`,
    };
    const { page } = await compileProject(makeProject(files));
    const lines = [];
    new Function('log', 'location', page.script)((...values) => lines.push(...values), {
      href: 'file:///game/index.html',
    });
    expect([lines, Object.keys(page.files)]).toEqual([['file:///game/a.png', 'file:///game/index.html'], ['a.png']]);
  });

  test('plain JavaScript is compiled as a module, and so are classic scripts, as one program', async () => {
    const module = await scriptOf({
      'index.html': PAGE.replace('main.ts', 'main.js'),
      'src/main.js': 'for (const hero of [{ health: 3 }, { health: 4 }]) log(hero.health)',
    });
    expect((await run(module)).lines).toEqual(['number 3', 'number 4']);
    expect(module).not.toContain('health');
    const { page, warnings } = await compileProject(
      makeProject({
        'index.html': '<script src="a.js"></script><script>with (hero) log(health, globalThis.hero.health)</script>',
        'a.js': 'var hero = { health: 3 }, foe = { armour: 1 }; log(foe.armour++) // no line end',
      }),
    );
    expect((await run(page.script)).lines).toEqual(['number 1', 'number 3,number 3']);
    expect(page.script).not.toMatch(/foe|armour/);
    expect(warnings).toEqual([]);
  });

  test.each([
    ['start()', 'uniform float e;'],
    [`start(); gl.getUniformLocation(0, 'brightness')`, 'uniform float brightness;'],
  ])(
    'a shader of a classic script is minified beside the handler %s, if that can stay as it is',
    async (handler, text) => {
      const script = `function start() {
      gl.shaderSource(0, 'uniform float brightness; void main() { gl_FragColor = vec4(brightness); }');
      gl.getUniformLocation(0, 'brightness');
    }`;
      const { page } = await compileProject(
        makeProject({ 'index.html': `<body onload="${handler}"><script>${script}</script>` }),
      );
      expect(page.script).toContain(text);
    },
  );

  test('other files go into the zip, and CRLF or a byte order mark in a source changes no byte', async () => {
    const files = {
      'index.html': `<link rel="stylesheet" href="style.css">\n<p>a\nb</p>\n${PAGE}`,
      'style.css': 'p {\n  color: red;\n}\n',
      'public/levels/one.txt': '#\n#\n',
      'src/icon.svg': '<svg>\n</svg>\n',
      'src/note.txt': 'a\nb',
      'src/sky.glsl': 'void main() {\n  gl_Position = vec4(1.0);\n}\n',
      'src/main.ts': `import icon from './icon.svg';\nimport note from './note.txt?raw';\nimport sky from './sky.glsl';\n${LOG}log(icon, note, sky, \`c\nd\`);`,
    };
    const windows = Object.entries(files).map(([name, text]) => [
      name,
      name.startsWith('public/')
        ? text
        : `${/\.(ts|glsl|html|css)$/.test(name) ? '\uFEFF' : ''}${text.replaceAll('\n', '\r\n')}`,
    ]);
    const built = await buildProject(makeProject(files));
    expect(Object.keys(unzipSync(built.zip)).sort()).toEqual(['icon.svg', 'index.html', 'levels/one.txt']);
    expect(built.page.markup).toContain('color:red');
    expect((await buildProject(makeProject(Object.fromEntries(windows)))).zip).toEqual(built.zip);
  });

  test('the starter compiles to the same text every time, and the cube stays small', async () => {
    const starter = () => compileProject(join(packageRoot, 'templates/walk'), { typeCheck: false });
    const first = await starter();
    const cube = await compileProject(join(packageRoot, 'examples/cube'), { typeCheck: false });
    expect([...first.warnings, ...cube.warnings]).toEqual([]);
    expect((await starter()).page).toEqual(first.page);
    // test/projects.test.ts packs the cube, and holds it to this budget.
    expect(readBudgets()['examples/cube']).toBeLessThanOrEqual(2250);
  });
});

test('explain gives the cause and its place, and a comment forces a keep', async () => {
  const source = `// @keep badge
const make = (n: number) => ({ health: n, badge: n, unused: n, save: { coins: n } });
for (const hero of [make(1), make(2)]) {
  localStorage.game = JSON.stringify(hero.save) + hero.health;
}`;
  const prepared = await prepareProject(makeProject({ 'src/main.ts': source }));
  const explain = name => explainName(prepared, name).lines.join();
  expect(explain('coins')).toMatch(/kept at src\/main.ts:2:\d+, because .*JSON.stringify \(src\/main.ts:4:\d+\)/);
  expect(explain('health')).toMatch(/renamed to \w\./);
  expect(explain('badge')).toMatch(/@keep/);
  expect(explain('unused')).toMatch(/not in the build/);
  expect(explain('nonsense')).toMatch(/not a property/);
});

test.each([
  ['a syntax error', { 'src/main.ts': '\nconst a = ;' }, /^src\/main.ts:2:11: /],
  ['a type error', { 'src/main.ts': '\n\nexport const a: number = "";' }, /^src\/main.ts:3:14: Type 'string'/],
  ['a missing import', { 'src/main.ts': 'import "./gone.ts";' }, /^src\/main.ts:1:\d+: .*gone/],
  ['a missing entry', { 'index.html': PAGE.replace('main', 'other') }, /^index.html:3:1: .*src\/other.ts/],
  [
    'an import from a URL',
    { 'src/main.ts': 'import "https://example.invalid/a.js"; alert(1);', 'src/a.d.ts': 'declare module "https:*";' },
    /imports https:/,
  ],
  ['a broken classic script', { 'index.html': '\n<script>\nlet = = 1</script>' }, /^index.html:3:7: /],
])('%s is reported, and the last good build stays', async (_title, changes, message) => {
  const dir = makeProject({ 'src/main.ts': '', ...changes, 'dist/game.zip': 'good' });
  await expect(buildProject(dir)).rejects.toMatchObject({ name: 'UserError', message: expect.stringMatching(message) });
  expect(readdirSync(join(dir, 'dist'))).toEqual(['game.zip']);
  expect(readFileSync(join(dir, 'dist/game.zip'), 'utf8')).toBe('good');
});

describe('the command', () => {
  const plain = { 'index.html': PAGE.replace('main.ts', 'main.js'), 'src/main.js': 'alert(1)' };

  test('over budget exits with 1, prints one object, and keeps the files', () => {
    const dir = makeProject(plain);
    const { status, stdout, stderr } = cli(dir, '--json', '--budget', '10');
    const bytes = readFileSync(join(dir, 'dist/game.zip')).length;
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { zipBytes: bytes, bytesLeft: 10 - bytes }]);
    expect(stderr).toMatch(/\d+% packing/);
  });

  test('bad input exits with 2 and no stack trace', () => {
    const dir = makeProject({ ...plain, 'src/main.js': 'let let' });
    const { status, stderr } = cli(dir);
    expect([status, existsSync(join(dir, 'dist'))]).toEqual([2, false]);
    expect(stderr).toMatch(/error: src\/main.js:1/);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test('--watch outlives an error and prints the change in bytes', async () => {
    const dir = makeProject(plain);
    const child = spawn(process.execPath, [...CLI, dir, '--watch'], { cwd: packageRoot });
    onTestFinished(() => void child.kill());
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', text => (output += text));
    const sees = pattern => vi.waitFor(() => expect(output).toMatch(pattern), { timeout: 60_000 });
    await sees(/Watching/);
    writeFileSync(join(dir, 'src/main.js'), 'alert(');
    await sees(/error: src\/main.js/);
    writeFileSync(join(dir, 'src/main.js'), 'alert("a longer message")');
    await sees(/\(\+\d+ bytes\)/);
  });
});
