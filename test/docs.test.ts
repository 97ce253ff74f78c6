import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { followTutorial } from '../gallery/retake/lessons.ts';
import { compileProject } from '../tools/compile/project.ts';
import { createProgram, describeExports, ENTRIES } from './support/api.ts';
import { temporaryFolder } from './support/project.ts';

const FOR_MAINTAINERS = /CONTRIBUTING|architecture|benchmarks|internals/;

const paths = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs').map(name => `docs/${name}`),
  ...readdirSync('games').map(name => `games/${name}/README.md`),
];
const pages = paths
  .filter(path => path.endsWith('.md') && existsSync(path))
  .map(path => ({ path, text: readFileSync(path, 'utf8') }));

const samples = Object.fromEntries(
  pages.flatMap(({ path, text }) =>
    [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], index) => [
      `${resolve(path).replaceAll('\\', '/')}.${index + 1}.ts`,
      code,
    ]),
  ),
);
const program = createProgram(samples);

test('the code in the manual compiles', () => {
  const problems = Object.keys(samples).flatMap(name => {
    const file = program.getSourceFile(name);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ messageText }) => `${name}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
  });
  expect(Object.keys(samples).length).toBeGreaterThan(20);
  expect(problems).toEqual([]);
});

/** The exports, and the properties of exported types, that no code in the user's manual names. */
const undocumented = manual => {
  const code = manual.flatMap(({ text }) => text.match(/```.*?```|`[^`]+`/gs) ?? []);
  const words = new Set(code.join(' ').match(/\w+/g));
  return Object.keys(ENTRIES)
    .flatMap(entry => describeExports(program, entry))
    .flatMap(({ name, members = [] }) => [name, ...members.map(member => `${name}.${member}`)])
    .filter(name => !words.has(name.split('.').at(-1)));
};

test('every export and every public property is in the manual', () => {
  const manual = pages.filter(({ path }) => !FOR_MAINTAINERS.test(path));
  expect(undocumented(manual)).toEqual([]);
  const without = manual.map(({ text }) => ({ text: text.replace(/wallRuns|maxDensity/g, 'renamed') }));
  expect(undocumented(without)).toEqual(['Renderer.maxDensity', 'wallRuns']);
});

test('the README leads to every page', () => {
  const unlisted = pages.slice(1).filter(({ path }) => !pages[0].text.includes(path.replace('/README.md', '')));
  expect(unlisted.map(({ path }) => path)).toEqual([]);
});

test("the tutorial's edits apply to the starter, and the result builds", async () => {
  const folder = temporaryFolder();
  cpSync('templates/walk', folder, { recursive: true });
  followTutorial(folder);
  const { page, warnings } = await compileProject(folder);
  expect(warnings).toEqual([]);
  expect(page.script).toContain('#e33');
});
