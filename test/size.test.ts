// @module-tag browser

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../tools/browser/browsers.ts';
import { buildProject } from '../tools/build/project.ts';
import { packageRoot } from '../tools/shared/package-root.ts';
import { measureProject } from '../tools/size/project.ts';
import { renderReport } from '../tools/size/report.ts';
import { groupParts, type Sizes, sum } from '../tools/size/types.ts';
import { PINCH3D } from './support/command.ts';

const scratch = mkdtempSync(join(tmpdir(), 'pinch3d size '));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Seeded digits, which no packer can store in under 3.3 bits each. */
const digits = (count: number, seed: number) =>
  Array.from({ length: count }, () => (seed = (seed * 48271) % 2147483647) % 10).join('');

const TRAP = '</script><img src=x onerror="document.title=1"><!-- é 😀';
const FILES = {
  'index.html': '<!doctype html><canvas></canvas><script type="module" src="src/main.js"></script>',
  'src/main.js': `\uFEFFimport { svg } from 'pinch3d';\r\nimport { level } from './level.js';
// ${TRAP}
const picture = svg\`
  <rect width="1" />
  <text>${digits(400, 1)}</text>
  <rect width="2" />\`;
function greet(name) {
  console.log(name, 'é😀', '${digits(200, 2)}');
}
addEventListener('click', greet);
addEventListener('keydown', greet);
console.log(picture);
addEventListener('focus', level);
addEventListener('blur', level);`,
  'src/level.js': `export const level = () => alert('${digits(1000, 3)}');\nexport const unused = '${digits(1000, 4)}';`,
};

const project = join(scratch, 'game');
const write = (name: string, text: string) => {
  mkdirSync(dirname(join(project, name)), { recursive: true });
  writeFileSync(join(project, name), text);
};
const size = (...args: string[]) =>
  spawnSync(process.execPath, [PINCH3D, 'size', ...args], {
    cwd: packageRoot,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1' },
  });
const partOf = (sizes: Sizes, name: string) => sizes.parts.find(part => part.name === name)!;

const expectWhole = ({ parts, zipBytes }: Sizes) => {
  expect(Math.abs(sum(parts.map(part => part.bytes)) / zipBytes - 1)).toBeLessThan(0.01);
  for (const { bytes, lines, functions } of parts.filter(part => part.lines)) {
    expect(sum(lines!)).toBeCloseTo(bytes);
    expect(sum(functions!.map(cost => cost.bytes))).toBeCloseTo(bytes);
  }
};

let small: Sizes;
beforeAll(async () => {
  for (const [name, text] of Object.entries(FILES)) write(name, text);
  small = (await measureProject(project)).sizes;
});

test('a plain zip is accounted for, down to the line of a template', async () => {
  expect(small.method).toBe('deflate');
  expect(small.zipBytes).toBe((await buildProject(project, { write: false })).zipBytes);
  expectWhole(small);
  expect(partOf(small, 'deflate tables').bytes).toBeLessThan(130);
  // The game's only tag is removed like any other.
  expect(partOf(small, 'tags.ts')).toBeUndefined();
  const [main, level] = [partOf(small, 'src/main.js'), partOf(small, 'src/level.js')];
  const expectDigits = (bytes: number, count: number) => {
    expect(bytes).toBeGreaterThan(count * 0.41);
    expect(bytes).toBeLessThan(count * 0.6 + 40);
  };
  expectDigits(level.lines![0], 1000);
  expect(level.lines![1]).toBe(0);
  expect(main.lines![2]).toBe(0);
  expectDigits(main.lines![5], 400);
  expectDigits(main.functions!.find(cost => cost.name === 'greet')!.bytes, 200);
});

test('a packed zip is accounted for, engine apart from game', async () => {
  const { sizes, warnings } = await measureProject(join(packageRoot, 'templates/walk'));
  expect(sizes.method).toBe('model');
  expect(warnings).toEqual([]);
  expectWhole(sizes);
  // The decoder is what the model's bits leave over, so it is out of range if they are wrong.
  expect(partOf(sizes, 'decoder').bytes).toBeGreaterThan(400);
  expect(partOf(sizes, 'decoder').bytes).toBeLessThan(1100);
  expect(groupParts(sizes.parts).map(({ group }) => group)).toEqual(['game', 'engine', 'overhead']);
  expect(partOf(sizes, 'src/models.ts').group).toBe('game');
  const lit = partOf(sizes, 'render/lit.ts');
  const shaderLine = lit.source!.split('\n').findIndex(line => line.includes('sqrt('));
  expect(lit.lines![shaderLine]).toBeGreaterThan(3);
});

describe('the command', () => {
  test('prints JSON, then a table with the change, which is what the line was said to cost', () => {
    write('.pinch3d/sizes.json', '{ damaged');
    const first = size(project, '--json', '--budget', '100');
    const json = JSON.parse(first.stdout);
    expect([first.status, json.zipBytes, json.change]).toEqual([1, small.zipBytes, undefined]);
    expect(readFileSync(json.reportPath, 'utf8')).toContain('<!doctype html>');

    write('src/level.js', 'export const level = () => alert(0);');
    const { stdout, status } = size(project);
    expect(status).toBe(0);
    expect(stdout).toMatch(/src\/level\.js +\d+ +[\d.]+% +-\d{3}/);
    const saved = Number(stdout.match(/\(-(\d+) since the last build\)/)![1]);
    expect(saved / partOf(small, 'src/level.js').bytes).toBeCloseTo(1, 0.5);
  });

  test("refuses to write over the game's page", () => {
    const { status, stderr } = size(project, '--out', join(project, 'index.html'));
    expect([status, stderr]).toEqual([2, expect.stringContaining('--out names the report')]);
  });
});

test('the report loads nothing, opens into the source, and keeps source text as text', async () => {
  const path = join(scratch, 'report.html');
  writeFileSync(path, await renderReport({ ...small, project: TRAP }));
  const browser = await launchBrowser('chromium');
  try {
    const page = await browser.newPage();
    const problems: string[] = [];
    page.on('pageerror', error => problems.push(String(error)));
    page.on('console', message => problems.push(message.text()));
    page.on('request', request => /report\.html$|^data:/.test(request.url()) || problems.push(request.url()));
    await page.setViewport({ width: 1200, height: 800 });
    await page.goto(pathToFileURL(path).href);

    const areaOf = (name: string) =>
      page.$eval(`.leaf[title^="${name} in"]`, tile => tile.clientWidth * tile.clientHeight);
    expect(await areaOf('level')).toBeGreaterThan((await areaOf('greet')) * 2);
    await page.click('.leaf[title^="greet in"]');
    const lines = await page.$$eval('.line', all =>
      all.map(line => ({
        text: line.querySelector('code')!.textContent,
        open: line.matches('.open'),
        color: getComputedStyle(line).backgroundColor,
      })),
    );
    expect(lines.map(line => line.text).join('\n')).toBe(FILES['src/main.js'].replace(/[\uFEFF\r]/g, ''));
    expect(lines.findIndex(line => line.open)).toBe(7);
    expect(lines[5].color).not.toBe(lines[2].color);

    await page.keyboard.press('Escape');
    await page.type('input', 'pict');
    expect(await page.$$eval('.row', rows => rows.map(row => row.textContent))).toEqual([
      expect.stringContaining('picturesrc/main.js:4'),
    ]);
    expect(await page.$('img')).toBeNull();
    expect(await page.title()).toContain(TRAP);
    expect(problems).toEqual([]);
  } finally {
    await browser.close();
  }
});
