import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startDevServer } from '../tools/dev/server.ts';
import { copyStudio, serveStudio } from './workbench.fixture.ts';

const PRIVATE = 'not for the page';
const OUTSIDE = ['code.ts', 'map.level', 'notes.txt', 'shader.glsl'];
let project;

/** Unlike `fetch`, this sends the path and the headers as given. */
const ask = (path, { body, ...options } = {}) =>
  new Promise((resolve, reject) => {
    request(project.url, { path, agent: false, ...options }, async response => {
      resolve({ status: response.statusCode, text: (await response.toArray()).join(''), headers: response.headers });
    })
      .on('error', reject)
      .end(body);
  });
const fileRoute = name => `/__workbench/file?path=${encodeURIComponent(name)}`;
const put = (name, body, version = '', headers = {}) =>
  ask(`${fileRoute(name)}&version=${version}`, { method: 'PUT', body, headers });

beforeAll(async () => {
  const copy = copyStudio();
  mkdirSync(join(copy.outer, 'other'));
  for (const name of OUTSIDE) writeFileSync(join(copy.outer, 'other', name), PRIVATE);
  symlinkSync(join(copy.outer, 'other'), join(copy.dir, 'link'), 'junction');
  copy.write('.env', PRIVATE);
  project = await serveStudio(copy);
});
afterAll(() => project?.close());

test('listens on loopback alone, and writes nothing to serve a project', async () => {
  expect(project.urls).toEqual([expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/$/)]);
  for (const path of ['/', '/src/main.ts', '/__workbench/', '/__workbench/build']) {
    expect((await ask(path)).status).toBe(200);
  }
  expect((await ask('/favicon.ico')).status).toBe(204);
  expect((await ask('/__workbench')).headers.location).toBe('/__workbench/');
  expect(readdirSync(project.dir).sort()).toEqual(['.env', 'index.html', 'link', 'src']);
});

test('says so when the port is taken or there is no project', async () => {
  const port = Number(new URL(project.url).port);
  await expect(startDevServer(project.dir, { port })).rejects.toThrow(`Port ${port} is already in use`);
  await expect(startDevServer(project.outer, { port: 0 })).rejects.toThrow('index.html does not exist');
});

test('reads nothing outside the project', async () => {
  const outside = encodeURI(join(project.outer, 'other/notes.txt'));
  const paths = [
    ...[
      '/../other/notes.txt',
      '/%2e%2e/other/notes.txt',
      '/link/notes.txt',
      '/link/notes.txt?raw',
      '/.env',
      '/%zz',
      '/%00',
    ],
    ...[outside, `/@fs${outside}`, `/@fs${outside}?raw`, `/@id/${outside}?raw`, `${outside}?import&raw`],
    ...[
      `/@fs${encodeURI(project.dir)}/link/notes.txt`,
      '/node_modules/../link/notes.txt',
      '/@id/../other/notes.txt?raw',
    ],
    ...['../other/map.level', 'link/map.level', join(project.outer, 'other/map.level'), '.env'].map(fileRoute),
  ];
  for (const file of ['code.ts', 'shader.glsl?import']) {
    paths.push(`/link/${file}`, ...['', '/@fs', '/@id/'].map(start => start + outside.replace('notes.txt', file)));
  }
  for (const path of paths) {
    const { status, text } = await ask(path);
    expect([path, status >= 400 && status < 500, text.includes(PRIVATE)]).toEqual([path, true, false]);
  }
});

test('writes only data files, and only inside the project', async () => {
  const names = ['../other/new.level', 'link/new.level', 'link/map.level', 'link/deep/new.level', '..\\new.level'];
  for (const name of [...names, 'src/main.ts', 'vite.config.js', '.git/a.level', 'node_modules/a.level', '']) {
    expect([name, (await put(name, 'x')).status]).toEqual([name, 403]);
  }
  expect(readdirSync(join(project.outer, 'other')).sort()).toEqual(OUTSIDE);
  expect(readFileSync(join(project.outer, 'other/map.level'), 'utf8')).toBe(PRIVATE);
});

test('a write keeps the text exactly, and never replaces a change that it has not seen', async () => {
  const text = '\uFEFF#é#\r\n';
  await put('maps/a.level', text);
  const opened = JSON.parse((await ask(fileRoute('maps/a.level'))).text);
  expect(opened.text).toBe(text);
  expect((await put('maps/a.level', 'second', opened.version)).status).toBe(200);
  expect((await put('maps/a.level', 'third', opened.version)).status).toBe(409);
  expect((await put('maps/a.level', '', '', { 'content-length': 5e6 })).status).toBe(413);
  expect(project.read('maps/a.level')).toBe('second');
  expect(readdirSync(join(project.dir, 'maps'))).toEqual(['a.level']);
});

test('a write does not bring back a file that is gone, or land in another project', async () => {
  const { version } = JSON.parse((await put('c.LEVEL', '#')).text);
  const folder = JSON.parse((await ask('/__workbench/folder')).text);
  expect(folder.files.map(({ path }) => path)).toContain('c.LEVEL');
  expect((await put('c.LEVEL', '.', `${version}&project=another`)).status).toBe(409);
  rmSync(join(project.dir, 'c.LEVEL'));
  expect((await put('c.LEVEL', '.', version)).status).toBe(409);
  expect((await put('c.LEVEL', '.', `&project=${folder.project}`)).status).toBe(200);
});

test('a game may import a map whose extension is in capitals', async () => {
  project.write('src/hall.LEVEL', '#S#');
  project.write('src/uses-hall.ts', "export { default } from './hall.LEVEL';");
  const [, address] = /from "(.*?)"/.exec((await ask('/src/uses-hall.ts')).text);
  expect((await ask(address)).text).toContain('cells: "#S#"');
});

test('refuses requests that other sites make, and a damaged recording', async () => {
  expect((await put('b.level', 'x', '', { origin: 'https://elsewhere.test' })).status).toBe(403);
  expect((await ask('/__workbench/build', { headers: { 'sec-fetch-site': 'cross-site' } })).status).toBe(403);
  expect((await ask('/__workbench/build', { headers: { host: 'elsewhere.test' } })).status).toBe(403);
  const { headers } = await ask('/src/main.ts', { headers: { origin: 'http://localhost:1' } });
  expect(headers['access-control-allow-origin']).toBeUndefined();
  const damaged = await ask('/__workbench/recording', { method: 'POST', body: '{}' });
  expect(damaged).toMatchObject({ status: 400, text: expect.stringContaining('not a pinch3d recording') });
  expect(readdirSync(project.dir)).not.toContain('recordings');
});
