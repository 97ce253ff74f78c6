// Imports go one way and never in a circle, the pure half of the engine never touches a device, and projects see only 'pinch3d'.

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
const DEVICES = ['texture', 'render', 'audio', 'input', 'app', 'xr', 'online'];

/** From the top down. The parts on one line do not import each other. */
const TOOL_LAYERS = [
  ['cli', 'vite.ts', 'testing.ts', 'pack.ts'],
  ['check', 'size', 'dev', 'new'],
  ['build'],
  ['compile', 'pack', 'browser'],
  ['assets'],
  ['shared'],
];

const sourcesIn = folder =>
  readdirSync(folder, { recursive: true })
    .map(path => posix.join(folder, path.replaceAll('\\', '/')))
    .filter(path => /\.ts$/.test(path) && !/\.(test|fixture)\.ts$|node_modules/.test(path));

const ownSources = ['engine', 'tools'].flatMap(sourcesIn);

const importsOf = file => ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.map(({ fileName }) => fileName);

const layerOf = part => TOOL_LAYERS.findIndex(layer => layer.includes(part));

const toolMayImport = (part, targetTop, targetPart) =>
  layerOf(part) >= 0 &&
  (targetTop === 'tools' ? targetPart === part || layerOf(targetPart) > layerOf(part) : targetTop === 'engine');

/** The first circle among `files`, as the path that leads round it. Imports of types count too. */
const findCircle = (files, specifiersOf) => {
  const cleared = new Set();
  const follow = (file, path) => {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (cleared.has(file) || !files.includes(file)) return undefined;
    for (const specifier of specifiersOf(file).filter(name => name.startsWith('.'))) {
      const circle = follow(posix.join(posix.dirname(file), specifier), [...path, file]);
      if (circle) return circle;
    }
    cleared.add(file);
  };
  return files.reduce((circle, file) => circle ?? follow(file, []), undefined);
};

const mayImport = (file, specifier) => {
  const [top, part] = file.split('/');
  const [targetTop, targetPart] = posix.join(posix.dirname(file), specifier).split('/');
  const relative = specifier.startsWith('.');
  if (top === 'tools') return !relative || toolMayImport(part, targetTop, targetPart);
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
  ['tools/compile/project.ts', '../pack/page.ts'],
  ['tools/pack/page.ts', '../build/project.ts'],
  ['tools/dev/server.ts', '../check/check.ts'],
  ['tools/assets/model.ts', '../compile/imports.ts'],
  ['tools/shared/text.ts', '../assets/level.ts'],
  ['tools/vite.ts', './cli/report.ts'],
  ['tools/build/project.ts', '../../bench/all.ts'],
  ['tools/unlisted/new.ts', '../shared/text.ts'],
])('%s may not import %s', (file, specifier) => expect(mayImport(file, specifier)).toBe(false));

test('every import keeps to the rule', () => {
  const projects = ['templates', 'examples', 'games'].filter(folder => readdirSync('.').includes(folder));
  const files = [...ownSources, ...projects.flatMap(sourcesIn).filter(file => file.includes('/src/'))];
  expect(files.length).toBeGreaterThan(30);
  const broken = files.flatMap(file =>
    importsOf(file)
      .filter(name => !mayImport(file, name))
      .map(name => `${file}: ${name}`),
  );
  expect(broken).toEqual([]);
});

test('no files import each other in a circle', () => expect(findCircle(ownSources, importsOf)).toBeUndefined());

test('a planted circle is found, and named', () => {
  const [low, high] = ['tools/shared/errors.ts', 'tools/shared/text.ts'];
  const planted = file => (file === low ? ['./text.ts'] : importsOf(file));
  expect(new Set(findCircle(ownSources, planted))).toEqual(new Set([low, high]));
});

test('the pure half type-checks without the DOM, and reads neither a clock nor Math.random', () => {
  const files = sourcesIn('engine').filter(file => file.split('/')[1] in PURE);
  const options = { lib: ['lib.es2023.d.ts'], types: [], strict: true, noEmit: true, allowImportingTsExtensions: true };
  const problems = ts.getPreEmitDiagnostics(ts.createProgram(files, { ...options, skipLibCheck: true }));
  expect(
    problems.map(problem => `${problem.file?.fileName}: ${ts.flattenDiagnosticMessageText(problem.messageText, ' ')}`),
  ).toEqual([]);
  expect(files.filter(file => /Math\.random|\bDate\b/.test(readFileSync(file, 'utf8')))).toEqual([]);
});
