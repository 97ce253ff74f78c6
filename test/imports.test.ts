// Imports go one way, the pure half of the engine never touches a device, and projects see only 'pinch3d'.

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const PURE = {
  math: [],
  shape: ['math'],
  level: ['math', 'shape'],
  physics: ['math', 'shape'],
  actors: ['math', 'shape', 'level', 'physics'],
};
const DEVICES = ['texture', 'render', 'audio', 'input', 'app'];

const sourcesIn = folder =>
  readdirSync(folder, { recursive: true })
    .map(path => posix.join(folder, path.replaceAll('\\', '/')))
    .filter(path => /\.ts$/.test(path) && !/\.(test|fixture)\.ts$|node_modules/.test(path));

const importsOf = file => ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.map(({ fileName }) => fileName);

const mayImport = (file, specifier) => {
  const [top, part] = file.split('/');
  const [targetTop, targetPart] = posix.join(posix.dirname(file), specifier).split('/');
  const relative = specifier.startsWith('.');
  if (top !== 'engine') return relative ? targetTop === top && targetPart === part : specifier === 'pinch3d';
  if (!relative || targetTop !== 'engine') return false;
  if (part === 'index.ts' || targetPart === part || ['dev.ts', 'tags.ts'].includes(targetPart)) return true;
  return (PURE[part] ?? (DEVICES.includes(part) ? ['math', ...DEVICES] : [])).includes(targetPart);
};

test.each([
  ['engine/math/vec.ts', '../shape/cube.ts'],
  ['engine/actors/walker.ts', '../input/input.ts'],
  ['engine/render/draw.ts', '../shape/shape.ts'],
  ['engine/render/draw.ts', '../../tools/shared/errors.ts'],
  ['engine/shape/cube.ts', 'three'],
  ['examples/cube/src/main.ts', '../../../engine/index.ts'],
])('%s may not import %s', (file, specifier) => expect(mayImport(file, specifier)).toBe(false));

test('every import keeps to the rule', () => {
  const projects = ['templates', 'examples', 'games'].filter(folder => readdirSync('.').includes(folder));
  const files = [...sourcesIn('engine'), ...projects.flatMap(sourcesIn).filter(file => file.includes('/src/'))];
  expect(files.length).toBeGreaterThan(30);
  const broken = files.flatMap(file =>
    importsOf(file)
      .filter(name => !mayImport(file, name))
      .map(name => `${file}: ${name}`),
  );
  expect(broken).toEqual([]);
});

test('the pure half type-checks without the DOM, and reads neither a clock nor Math.random', () => {
  const files = sourcesIn('engine').filter(file => file.split('/')[1] in PURE);
  const options = { lib: ['lib.es2023.d.ts'], types: [], strict: true, noEmit: true, allowImportingTsExtensions: true };
  const problems = ts.getPreEmitDiagnostics(ts.createProgram(files, options));
  expect(
    problems.map(problem => `${problem.file?.fileName}: ${ts.flattenDiagnosticMessageText(problem.messageText, ' ')}`),
  ).toEqual([]);
  expect(files.filter(file => /Math\.random|\bDate\b/.test(readFileSync(file, 'utf8')))).toEqual([]);
});
