// Which of a project's files reach the zip, under which names, and which are refused.

import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { createServer } from 'vite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { buildProject } from '../tools/build/project.ts';
import { pinch3d } from '../tools/vite.ts';
import { run } from './compile/run.fixture.ts';
import { temporaryFolder } from './support/project.ts';

const PAGE = '<script type="module" src="main.js"></script>';
const project = files => temporaryFolder({ 'index.html': PAGE, 'main.js': 'log(1)', ...files });
const build = (dir, options = {}) => buildProject(dir, { quick: true, write: false, ...options });
const utf16 = text => Buffer.from(`\uFEFF${text}`, 'utf16le');
const zipped = ({ zip }) =>
  Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, Buffer.from(bytes)]));

describe('public', () => {
  test('its files ship byte for byte', async () => {
    const files = {
      'a.txt': utf16('a\r\nb'),
      'b.json': Buffer.from('\uFEFF{}\r\n'),
      'c#?%.csv': Buffer.from([233, 13]),
    };
    const dir = project(Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`public/${name}`, bytes])));
    expect(zipped(await build(dir))).toMatchObject(files);
  });

  test('a linked style sheet is read as text, and stays a file too if the game loads it', async () => {
    const sheet = utf16('p{color:red}');
    const files = { 'index.html': `<link rel="stylesheet" href="/look.css">${PAGE}`, 'public/look.css': sheet };
    const { page } = await build(project({ ...files, 'main.js': "fetch('look.css')" }));
    expect([page.markup, page.files]).toEqual([expect.stringContaining('<style>p{color:red}'), { 'look.css': sheet }]);
  });

  test('litter is left out and named, unless the game asks for it', async () => {
    const litter = ['desktop.ini', 'a/THUMBS.DB', '.DS_Store', 'notes.txt~', '#notes#', 'a.js.bak', 'a.orig', 'a.swp']
      .concat(['hero - Copy.png', 'ship.blend1', 'hero.png:Zone.Identifier', 'prod.env', '.env.local', 'PROD.ENV.json'])
      .concat(['server.pem', 'id_rsa', 'credentials.json']);
    const wanted = ['hero.png', 'env.js', 'old.png', 'key.png', 'hard copy.png', 'environment.json', 'sky.env'];
    const files = [...litter, ...wanted, '__MACOSX/a.png'].map(name => [`public/${name}`, name]);
    const dir = project({ ...Object.fromEntries(files), 'main.js': "fetch('./sky.env')" });
    symlinkSync('prod.env', join(dir, 'public/settings.txt'));
    const { page, warnings } = await build(dir);
    expect(Object.keys(page.files).sort()).toEqual(wanted.sort());
    expect(warnings.map(warning => /^public\/(.*) is left out/.exec(warning)?.[1]).sort()).toEqual(
      [...litter, '__MACOSX', 'settings.txt'].sort(),
    );
  });

  test.each([
    [{ 'public/index.html': '' }, /index\.html would take the place of the index\.html/],
    [{ 'public/GAME.zip': '' }, /GAME\.zip would take the place of the game\.zip/],
    [{ 'public/a/Hero.png': '', 'public/a/hero.png': '' }, /hero\.png would take the place of .*Hero\.png/],
    [Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`public/${index}`, ''])), /limit of 999/],
  ])('what cannot be meant is refused: %#', (files, message) => expect(build(project(files))).rejects.toThrow(message));

  test.each([
    ['big.txt', '?raw'],
    ['big.png', '?inline'],
    ['big.json', ''],
  ])('a huge %s that is imported into the script is refused by name', async (name, query) => {
    const dir = temporaryFolder({
      'index.html': '<script type="module" src="main.js"></script>',
      'main.js': `import data from './${name}${query}'; alert(data);`,
      [name]: JSON.stringify('a'.repeat(3_500_000)),
    });
    await expect(build(dir)).rejects.toThrow(`${name} is 3,500,002 bytes`);
  });

  test.each([
    ['..', /link is a link to a folder that holds it/],
    ['gone', /link is a link that leads nowhere/],
  ])('a link to %s is refused', async (target, message) => {
    const dir = project({ 'public/a.txt': '' });
    symlinkSync(target, join(dir, 'public/link'));
    await expect(build(dir)).rejects.toThrow(message);
  });

  test('a huge file is refused before the source is read, unless the budget allows it', async () => {
    const dir = project({ 'public/film.mp4': '', 'main.js': 'let let' });
    truncateSync(join(dir, 'public/film.mp4'), 30e6);
    await expect(build(dir)).rejects.toThrow(/film\.mp4 is 30,000,000 bytes/);
    await expect(build(dir, { budget: 40e6 })).rejects.toThrow(/main\.js:1/);
    const imported = project({ 'film.mp4': Buffer.alloc(3e6 + 1), 'main.js': "import a from './film.mp4'; log(a)" });
    await expect(build(imported)).rejects.toThrow(/film\.mp4 is 3,000,001 bytes/);
  });
});

test('files of one name all reach the zip, and each import is the address of its own', async () => {
  const imported = ['a/hero.png', 'b/hero.png', 'c/HERO.png', 'hero2.png', 'a/index.html', 'a/game.zip', 'a/one.map'];
  const loose = ['hero.png', 'hero3.png', 'hero4.png/inside.txt', 'style.css', 'job.js'];
  const built = await build(
    project({
      ...Object.fromEntries([...imported.map(name => [name, name]), ...loose.map(name => [`public/${name}`, name])]),
      'a/job.js': 'postMessage("first")',
      'b/job.js': 'postMessage("second")',
      'look.css': 'p { color: red }',
      'main.js': `${imported.map((name, index) => `import file${index} from './${name}?url';`).join('\n')}
        import './look.css';
        import First from './a/job.js?worker';
        import Second from './b/job.js?worker';
        log(${imported.map((_, index) => `file${index}`)});
        new First();
        new Second();`,
    }),
  );
  const files = zipped(built);
  const addresses = [];
  const note = (...values) => addresses.push(...values);
  function Worker(address) {
    note(address);
  }
  new Function('log', 'Worker', built.page.script)(note, Worker);
  expect([...addresses, ...loose].map(name => String(files[name]))).toEqual([
    ...imported,
    expect.stringContaining('first'),
    expect.stringContaining('second'),
    ...loose,
  ]);
  expect(new Set(Object.keys(files).map(name => name.toLowerCase())).size).toBe(Object.keys(files).length);
  expect(built.page.markup).toContain('color:red');
});

describe('source text', () => {
  const sources = {
    'index.html': `<link rel="stylesheet" href="look.css"><p>é</p>${PAGE}`,
    'look.css': 'p::after { content: "é" }',
    'main.js': `import sky from './sky.glsl'; import map from './one.level'; import note from './note.txt?raw';
      import data from './data.json'; log(sky, map.cells[0][1], note, data.name, 'é');`,
    'sky.glsl': 'void main() { gl_Position = vec4(1.0); } // é',
    'one.level': '#é#',
    'note.txt': 'é',
    'data.json': '{ "name": "é" }',
  };

  test('UTF-16 builds to the same zip as UTF-8, and is served as text', async () => {
    const root = project(Object.fromEntries(Object.entries(sources).map(([name, text]) => [name, utf16(text)])));
    expect((await build(root)).zip).toEqual((await build(project(sources))).zip);
    const options = { middlewareMode: true, ws: false as const, watch: null };
    const server = await createServer({
      root,
      configFile: false,
      logLevel: 'silent',
      plugins: [pinch3d()],
      server: options,
    });
    onTestFinished(() => server.close());
    expect(await server.transformIndexHtml('/index.html', 'misread')).toContain('<p>é</p>');
    expect((await server.transformRequest('/main.js'))?.code).toContain('é');
  });

  test.each(Object.entries(sources))('%s is refused by name when it is not valid text', async (name, text) => {
    for (const encoding of ['latin1', 'utf16le'] as const) {
      await expect(build(project({ ...sources, [name]: Buffer.from(text, encoding) }))).rejects.toThrow(
        new RegExp(`${name}:\\d+:\\d+: This is not UTF-8 text`),
      );
    }
  });
});

test('extensions in capitals import, with their types', async () => {
  const files = {
    'index.html': '<link rel="stylesheet" href="art/look.CSS"><script type="module" src="main.ts"></script>',
    'art/look.CSS': 'p { background: url(wall.PNG) }',
    'art/wall.PNG': 'wall',
    'more.Css': 'a { color: red }',
    'one.LEVEL': '#.',
    'two.Level': '.#',
    'sky.FRAG': 'void main(){}',
    'data.JSON': '{ "lives": 3 }',
    'roof.OBJ': 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3',
    'hero.Png': 'hero',
    'main.ts': `import './more.Css'; import one from './one.LEVEL'; import two from './two.Level';
      import sky from './sky.FRAG'; import data from './data.JSON'; import roof from './roof.OBJ';
      import hero from './hero.Png'; import { bake } from 'pinch3d';
      declare const log: (...values: unknown[]) => void;
      log(one.cells[0][0], two.cells[0][0], sky, data.lives, bake(roof).indices.length, hero);`,
  };
  const { page } = await build(project(files));
  expect((await run(page.script)).lines).toEqual([
    'string #,string .,string void main(){},number 3,number 3,string hero.Png',
  ]);
  expect([Object.keys(page.files).sort(), page.markup]).toEqual([
    ['hero.Png', 'wall.PNG'],
    expect.stringContaining('color:red'),
  ]);
  await expect(build(project({ ...files, 'main.ts': "import two from './two.Level'; two.rows;" }))).rejects.toThrow(
    /'rows' does not exist/,
  );
});

describe('marks in names', () => {
  const inFolder = (folder, files) => {
    const all = Object.entries({ 'index.html': PAGE, ...files }).map(([name, text]) => [`${folder}/${name}`, text]);
    return build(join(temporaryFolder(Object.fromEntries(all)), folder));
  };
  const withPicture = { 'main.js': "import a from './a.png'; log(a)", 'a.png': 'a' };

  test.each([
    ['100% a%20b [*]', withPicture, ['a.png']],
    ['c#', { 'main.js': "import a from './a.json'; log(a)", 'a.json': '1' }, []],
  ])('a project builds in %s', async (folder, files, names) => {
    expect(Object.keys((await inFolder(folder, files)).page.files)).toEqual(names);
  });

  test.each([
    ['what?', { 'main.js': '' }, '"what?" holds "?"'],
    ['c#', withPicture, '"c#" holds "#"'],
    ['c#', { ...withPicture, 'main.js': '', 'index.html': `<img src="a.png">${PAGE}` }, '"c#" holds "#"'],
    ['c#', { ...withPicture, 'main.js': "log(new URL('./a.png', import.meta.url))" }, '"c#" holds "#"'],
    ['game', { 'main.js': "import './what?/a'", 'what?/a.js': '' }, '"what?" holds "?"'],
    ['game', { 'index.html': PAGE.replace('main', 'what?/main'), 'what?/main.js': '' }, '"what?" holds "?"'],
    ['game', { 'main.js': "import './a.css'", 'a.css': 'p{background:url(%231.png)}', '#1.png': '' }, '"#1.png" holds'],
  ])('otherwise the name is given as the cause: %#', (folder, files, cause) =>
    expect(inFolder(folder, files)).rejects.toThrow(cause),
  );
});
