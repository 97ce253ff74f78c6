// The files that a game loads by name from its own folder.

import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { buildProject } from '../tools/build/project.ts';
import { findLoadedFiles } from '../tools/compile/loaded/files.ts';
import { temporaryFolder } from './support/project.ts';

const NAMES = `l m hero.png LICENSE README.md package.json shot.png jump.ogg help.html
  art/hero.png art/tree.png art/unused.png maps/1.json maps/12.json maps/draft.json`.split(/\s+/);
const FILES = { ...Object.fromEntries(NAMES.map(name => [name, name])), 'big map.txt': '' };

const find = (code: string, html = '', more = {}) => {
  const { files, warnings } = findLoadedFiles({ dir: temporaryFolder({ ...FILES, ...more }), html, code, files: {} });
  return { names: files.map(file => file.name).join(' '), warnings };
};

test.each([
  [`const load = async path => (await fetch(path)).arrayBuffer(); load('l'); load('m'); show('LICENSE')`, 'l m'],
  [
    `const start = (sources = ['hero.png']) => sources.map(source => { new Image().src = source; }); start()`,
    'hero.png',
  ],
  ['new Audio(`./jump.ogg?v=${Date.now()}`)', 'jump.ogg'],
  [`request.open('GET', '/big%20map.txt')`, 'big map.txt'],
  [`image.setAttribute('src', 'hero.png'); image.setAttribute('alt', 'l')`, 'hero.png'],
  [`Object.assign(new Image(), { src: 'hero.png', alt: 'l' })`, 'hero.png'],
  [`Object.assign(document.createElement('link'), { href: 'l' }); document.createElement('link').href = 'm'`, 'l m'],
  ['for (const name of ["hero", "tree"]) image.src = `art/${name}.png`', 'art/hero.png art/tree.png'],
  [`for (const name in { tree: 1 }) image.src = 'art/' + name + '.png'`, 'art/tree.png'],
  [`const load = name => fetch('art/' + name); load('tree.png'); load('LICENSE')`, 'art/tree.png'],
  [`const folder = 'art/', name = 'tree.png'; fetch(folder + name)`, 'art/tree.png'],
  ['for (let level = 1; level < 13; level++) fetch(`maps/${level}.json`)', 'maps/1.json maps/12.json'],
  [`document.body.innerHTML = '<img src=' + 'hero.png><a href="README.md">'`, 'hero.png'],
  ['const paint = name => { box.style.background = `url("art/${name}.png")`; }; paint("tree")', 'art/tree.png'],
  ['show(html`<img src="hero.png">`)', 'hero.png'],
])('%s adds %s', (code, names) => expect(find(code)).toEqual({ names, warnings: [] }));

test.each([
  `if (key === 'l') show('README.md', 'package.json', 'm'); // fetch('hero.png')`,
  `const get = name => fetch('https://example.com/' + name); get('LICENSE')`,
  `const fetch = name => cache[name]; fetch('l'); commands.register('m'); door.open('l', 'm')`,
  `fetch('art'); fetch('index.html'); fetch('missing.png'); fetch(''); fetch('art/../../l'); fetch('%00')`,
])('%s adds nothing', code => expect(find(code)).toEqual({ names: '', warnings: [] }));

test('a picture or a sound counts as loaded once code, markup or data names it', () => {
  const more = { 'level.json': '{ "picture": "art\\/tree.png" }' };
  const { names } = find(`play('jump.ogg'); fetch('level.json')`, '<p data-src="art/hero.png">', more);
  expect(names).toBe('art/hero.png art/tree.png jump.ogg level.json');
});

test('markup, its handlers and its scripts load files', () => {
  const html = `<body background=hero.png onclick="load('l')"><a href=help.html></a><a href=LICENSE></a>
    <!-- <img src=shot.png> --><script src=load.js?1></script><script>load('m')</script>`;
  expect(find('', html, { 'load.js': 'function load(name) { fetch(name); }' }).names).toBe('help.html hero.png l m');
});

test('what is added may load more, from its own folder', () => {
  const { names } = find(`new Worker('jobs/worker.js')`, '<iframe src=menu.html></iframe>', {
    'jobs/worker.js': `importScripts('noise.js', 'worker.js'); fetch('../l')`,
    'jobs/noise.js': 'not a script',
    'menu.html': '<link rel=stylesheet href=art/menu.css>',
    'art/menu.css': 'p { background: url(tree.png) } /* url(unused.png) */',
  });
  expect(names).toBe('art/menu.css art/tree.png jobs/noise.js jobs/worker.js l menu.html');
});

test('secrets and TypeScript are left out and named, also behind a link', () => {
  const dir = temporaryFolder({ '.env': 'KEY=1', 'job.ts': '' });
  symlinkSync(join(dir, '.env'), join(dir, 'settings'));
  const code = `fetch('.env'); fetch('settings'); new Worker('job.ts')`;
  const { files, warnings } = findLoadedFiles({ dir, html: '', code, files: {} });
  expect(files).toEqual([]);
  expect(warnings.join('\n')).toMatch(/\.env.*secrets.*\n.*settings.*secrets.*\n.*job\.ts.*\?worker/);
});

const build = files => buildProject(temporaryFolder(files), { quick: true, write: false });

test.each(['', ' type=module'])('a build of <script%s> ships the files byte for byte, and lists them', async type => {
  const level = Buffer.from([0, 200, 13, 10, 255]);
  const { zip, added } = await build({
    'index.html': `<script${type} src=main.js></script>`,
    'main.js': `fetch('level'); fetch('shared.txt')`,
    level,
    'shared.txt': 'hidden by the public one',
    'public/shared.txt': 'public',
  });
  const { 'index.html': _page, ...others } = unzipSync(zip);
  expect(others).toEqual({ level: new Uint8Array(level), 'shared.txt': new TextEncoder().encode('public') });
  expect(added).toEqual(['level']);
});

test('an imported file does not take the name of a loaded one', async () => {
  const { page } = await build({
    'index.html': '<script type=module src=main.js></script>',
    'main.js': `import other from './art/hero.png'; new Image().src = other; new Image().src = 'hero.png';`,
    'hero.png': 'loaded',
    'art/hero.png': 'imported',
  });
  expect([String(page.files['hero.png']), String(page.files['hero2.png'])]).toEqual(['loaded', 'imported']);
});

test('a loaded file counts towards the limit', async () => {
  const files = { 'index.html': `<script>fetch('film')</script>`, film: Buffer.alloc(3_000_001) };
  await expect(build(files)).rejects.toThrow(/film is 3,000,001 bytes/);
});

test('a file that both the markup and a script load ships once', async () => {
  const html = `<img src=art/hero.png><script>new Image().src = 'art/hero.png'</script>`;
  const { page } = await build({ 'index.html': html, 'art/hero.png': 'hero' });
  expect([Object.keys(page.files), page.markup]).toEqual([['art/hero.png'], expect.stringContaining('art/hero.png')]);
});

test('a script that both the page and a worker load stays a file too', async () => {
  const { page } = await build({
    'index.html': `<script src=shared.js></script><script>new Worker('job.js')</script>`,
    'shared.js': 'function twice(a) { return a * 2 }',
    'job.js': `importScripts('shared.js')`,
  });
  expect(Object.keys(page.files).sort()).toEqual(['job.js', 'shared.js']);
});
