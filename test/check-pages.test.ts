// @module-tag browser
// A page means in the zip what it means on a plain server, and `check` notices when it does not.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'parse5';
import { buildGame, checkGame, createRecording, launchBrowser, openGame } from 'pinch3d/testing';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { compileProject } from '../tools/compile/project.ts';
import { startDevServer } from '../tools/dev/server.ts';
import { modelPage } from '../tools/pack/model-page.ts';
import { encodePage, plainPage } from '../tools/pack/plain-page.ts';
import { LIGHT_MODELS } from '../tools/pack/presets.ts';
import { pinch3d } from '../tools/vite.ts';
import { makeProject } from './compile/project.fixture.ts';
import { zipOf } from './fixtures/check/games.fixture.ts';
import { PAGES } from './fixtures/check/pages.fixture.ts';

let browser;
beforeAll(async () => {
  browser = await launchBrowser('chromium');
});
afterAll(() => browser.close());

const size = { width: 400, height: 250 };
const open = async (target, options = {}) => {
  const game = await openGame(target, { browser, ...size, ...options });
  onTestFinished(() => game.close());
  return game;
};
const check = (dir, zip = undefined) =>
  checkGame(dir, { zip, browsers: [browser], recording: createRecording([], 4, size), phone: false, out: false });

test.each(Object.entries(PAGES))('%s', async (_title, { files, lines, inEveryForm }) => {
  const dir = makeProject(files);
  const { page } = await compileProject(dir, { typeCheck: false });
  const { text } = plainPage(page);
  const forms = {
    source: dir,
    packed: zipOf({ ...page.files, 'index.html': (await modelPage(text, LIGHT_MODELS[0])).html }),
    ...(inEveryForm && {
      compiled: await buildGame(dir, 'compiled'),
      plain: zipOf({ ...page.files, 'index.html': encodePage(text) }),
    }),
  };
  for (const [form, target] of Object.entries(forms)) {
    expect(await (await open(target)).read('lines'), form).toEqual(lines);
  }
});

test('the dev server and the Vite plugin keep the mode too', async () => {
  for (const title of ['no doctype', 'a limited-quirks doctype']) {
    const root = makeProject(PAGES[title].files);
    const wanted = parse(PAGES[title].files['index.html']).mode;
    const server = await startDevServer(root, { port: 0 });
    onTestFinished(() => server.close());
    expect(parse(await (await fetch(server.urls[0])).text()).mode).toBe(wanted);
    await build({ root, configFile: false, logLevel: 'silent', plugins: [pinch3d({ quick: true })] });
    expect(parse(readFileSync(join(root, 'dist/index.html'), 'utf8')).mode).toBe(wanted);
  }
});

describe('classic scripts', () => {
  const textOf = async files => plainPage((await compileProject(makeProject(files))).page).text;

  test('those that only declare are joined to the next', async () => {
    const html = '<script src="a.js"></script>\n<script src="b.js"></script>\n<script>new Hero(SPEED)</script>';
    const files = { 'index.html': html, 'a.js': 'const SPEED = [-1]', 'b.js': 'class Hero {} // no line end' };
    expect(await textOf(files)).toBe('<script>let e=class{};new e([-1])</script>');
  });

  test('one that a worker loads too stays in the zip', async () => {
    const files = { 'index.html': '<script src="a.js"></script>', 'a.js': "if (self.document) new Worker('a.js')" };
    expect(Object.keys((await compileProject(makeProject(files))).page.files)).toEqual(['a.js']);
  });

  test('a deferred one between two modules is refused', async () => {
    const html = `<script type="module">a()</script>
      <script defer src="b.js"></script><script type="module">c()</script>`;
    await expect(textOf({ 'index.html': html, 'b.js': 'b()' })).rejects.toThrow(/^index.html:2:7: .*two modules/);
  });

  test('an error names its own file and line, in the source and in the compiled build', async () => {
    const dir = makeProject({
      'index.html': '<script src="a.js"></script>\n<script>\nnull.inline</script><script src="my b.js"></script>',
      'a.js': 'alert(1);\nalert(2);',
      'my b.js': '\n\n\nundefined.external',
    });
    expect((await open(dir, { hosting: 'file' })).errors).toHaveLength(2);
    for (const game of [await open(dir), await open(await buildGame(dir, 'compiled'))]) {
      expect(game.errors).toEqual([expect.stringContaining('(index.html:3,'), expect.stringContaining('(my b.js:4,')]);
    }
  });
});

describe('check', () => {
  test('fails a zip that was given a doctype', async () => {
    const html = '<div style="height:50%;background:red"></div><p>Play</p><script>document.title = "Half"</script>';
    const dir = makeProject({ 'index.html': html });
    expect((await check(dir)).failures).toEqual([]);
    const { failures } = await check(dir, zipOf({ 'index.html': `<!doctype html>${html}` }));
    expect(failures).toMatchObject([{ rule: 'same' }]);
  });

  test('fails a zip whose scripts were joined', async () => {
    const scripts = [
      "function width() { return 100 } document.querySelector('canvas').getContext('2d').fillRect(0, 0, width(), 99);",
      'function width() { return 200 }',
    ];
    const html = between => `<!doctype html><canvas></canvas><script>${scripts.join(between)}</script>`;
    const dir = makeProject({ 'index.html': html('</script><script>') });
    expect((await check(dir)).failures).toEqual([]);
    const { failures } = await check(dir, zipOf({ 'index.html': html('\n') }));
    expect(failures).toMatchObject([{ rule: 'same', tick: 0, source: 'index.html:1' }]);
  });

  test('passes a project that uses what Vite offers', async () => {
    const dir = makeProject({
      'index.html': `<!doctype html><link rel="stylesheet" href="/page.css"><p>Größe</p><canvas></canvas>
        <img src="dot.svg"><script type="module">import './src/main.js'</script>`,
      'vite.config.js': `export default { define: { VERSION: '"1.2"' }, resolve: { alias: { '@': '/src' } } }`,
      'page.css': 'p { color: red }',
      'public/dot.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>',
      'src/look.css': 'body { background: #cde }',
      'src/box.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><circle r="90"/></svg>',
      'src/one.level': '#.\n.#',
      'src/sky.glsl': 'void main() {}',
      'src/data.json': '{ "lives": 3 }',
      'src/worker.js': "import { vec } from 'pinch3d'; onmessage = () => postMessage(vec(1, 2, 3))",
      'src/later.js': "export const word = 'later';\nexport const unused = () => localStorage.clear();",
      'src/main.js': `import './look.css';
        import { vec } from 'pinch3d';
        import { count } from 'counter';
        import box from './box.svg';
        import data from '@/data.json';
        import map from './one.level';
        import sky from './sky.glsl';
        const show = (...values) => document.querySelector('p').append(values.join());
        show(VERSION, count, data.lives, map.cells, !!sky, vec(1, 2, 3).y, import.meta.env.DEV, !!import.meta.hot);
        if (location.protocol !== 'file:') new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
        const image = Object.assign(new Image(), { src: box });
        image.onload = () => document.querySelector('canvas').getContext('2d').drawImage(image, 0, 0);
        requestAnimationFrame(async () => {
          const { word } = await import('./later.js');
          show(word);
        });`,
      'node_modules/counter/index.js': 'exports.count = 4;',
    });
    expect((await check(dir)).failures).toEqual([]);
  });
});

test('`read` reaches the variables of every module, and a fault in one is named before it runs', async () => {
  const dir = makeProject({
    'src/main.ts': "import { fail } from './other.ts';\nlet name: string = 'main';\nrequestAnimationFrame(fail);",
    'src/other.ts': `import { bake } from 'pinch3d';
      const name = 'other', hidden = 2;
      export const fail = (): unknown => bake(null as never);`,
  });
  const game = await open(dir);
  await game.read("name += '!'");
  expect(await game.read('[name, name$1, hidden * innerWidth]')).toEqual(['main!', 'other', 800]);
  await game.step();
  expect(game.errors).toEqual([expect.stringMatching(/\(pinch3d\/engine\/\S+\.ts:\d+, from src\/other.ts:3, tick 1/)]);
  const broken = main => buildGame(makeProject({ 'src/main.ts': main }), 'source');
  await expect(broken('\nconst a = ;')).rejects.toThrow(/^src\/main.ts:2:11: \w/);
  await expect(broken("\nimport './gone.ts';")).rejects.toThrow(/^src\/main.ts:2:\d+: .*gone/);
});

test('a game in a frame knows its size from its first line, and again after a reload', async () => {
  const html = '<script>var sizes = [innerWidth, innerHeight]; onkeydown = () => location.reload()</script>';
  const game = await open(zipOf({ 'index.html': html }), { hosting: 'iframe' });
  for (let load = 0; load < 5; load++) {
    expect(await game.read('sizes.splice(0)')).toEqual([400, 250]);
    await game.press('KeyR');
  }
});
