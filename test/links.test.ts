// The manual is read in three places: this repository, the package that npm packs, and the copy in a new project.

import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { extract } from 'tar';
import { beforeAll, expect, test } from 'vitest';
import { createProject } from '../tools/new/project.ts';
import { checkLinks, filesBelow } from './support/links.ts';
import { temporaryFolder } from './support/project.ts';

let packed = [];
beforeAll(() => {
  const [{ files }] = JSON.parse(execSync('npm pack --dry-run --json --ignore-scripts', { encoding: 'utf8' }));
  packed = files.map(({ path }) => path);
});

const expectWhole = (folder, files) => {
  const { count, broken } = checkLinks(folder, files);
  expect(broken).toEqual([]);
  expect(count).toBeGreaterThan(200);
};

const GUIDE = '# Guide\n\n## `step`, and more\n\n## Twice\n\n## Twice\n\n```sh\n# Comment\n```\n';

const checkPlanted = markdown => {
  const files = { 'docs/page.md': `# Page\n\n${markdown}\n`, 'docs/guide.md': GUIDE, 'docs/images/a b.png': '' };
  const folder = temporaryFolder({ ...files, 'docs/not-shipped.md': '' });
  return checkLinks(folder, Object.keys(files));
};

test.each([
  ['[a](gone.md)', 'gone.md'],
  ['[a](not-shipped.md)', 'not-shipped.md'],
  ['[a](Guide.md)', 'Guide.md'],
  ['[a](/guide.md)', '/guide.md'],
  ['[a](../../docs)', '../../docs'],
  ['[a](image)', 'image'],
  ['[a](#gone)', '#gone'],
  ['[a](guide.md#twice-2)', 'guide.md#twice-2'],
  ['[a](guide.md#comment)', 'guide.md#comment'],
  ['[![a](images/gone.png)](guide.md)', 'images/gone.png'],
  ['| A |\n| - |\n| [a][b] |\n\n[b]: gone.md', 'gone.md'],
  ['<img src="gone.png">', 'gone.png'],
])('the planted link %j is found broken', (markdown, link) => {
  expect(checkPlanted(markdown).broken).toEqual([`docs/page.md: ${link}`]);
});

test('sound links pass, and code holds no links', () => {
  const sound = ['#page', 'guide.md#step-and-more', '../docs/guide.md#twice-1', 'images/', 'images/a%20b.png'];
  const markdown = `${sound.map(link => `[a](${link})`).join(' ')} [a](https://example.com) \`list[0](gone)\``;
  expect(checkPlanted(markdown)).toEqual({ count: sound.length, broken: [] });
});

test('no link is broken in the repository', () => {
  expectWhole('.', filesBelow('.', ['.git', '.pinch3d', 'node_modules', 'lib', 'dist']));
});

test('no link is broken in the package that npm packs', () => expectWhole('.', packed));

test('no link is broken in a new project, whose copy of pinch3d has the files that npm packs', async () => {
  const project = temporaryFolder();
  await createProject(project, 'walk');
  const installed = join(project, 'node_modules/pinch3d');
  mkdirSync(installed, { recursive: true });
  await extract({ file: join(project, 'vendor', readdirSync(join(project, 'vendor'))[0]), cwd: installed, strip: 1 });
  expect(filesBelow(installed).sort()).toEqual(packed.toSorted());
  expectWhole(project, filesBelow(project));
});
