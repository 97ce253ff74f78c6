// The games, templates and examples, each described by its own files.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../tools/package-root.ts';

export const SHELVES = ['games', 'templates', 'examples'];

export interface Project {
  /** From the repository's root, such as `games/prowl`. */
  path: string;
  name: string;
  summary: string;
  picture: string;
  sources: { path: string; text: string }[];
  /** Known once it is built. */
  zipBytes?: number;
}

const read = (...parts: string[]): string => readFileSync(join(packageRoot, ...parts), 'utf8');

/** A game's is the first paragraph of its README, and any other's is the comment that opens its main.ts. */
const summaryOf = (shelf: string, path: string): string =>
  shelf === 'games'
    ? (read(path, 'README.md')
        .split(/\r?\n\r?\n/)
        .find(paragraph => /^\w/.test(paragraph)) ?? '')
    : (read(path, 'src/main.ts')
        .match(/^(\/\/.*\r?\n)+/)?.[0]
        .replaceAll('// ', '') ?? '');

export const findProjects = (): Project[] =>
  SHELVES.flatMap(shelf =>
    readdirSync(join(packageRoot, shelf)).map(name => {
      const path = `${shelf}/${name}`;
      const files = ['index.html', ...readdirSync(join(packageRoot, path, 'src')).map(file => `src/${file}`)];
      return {
        path,
        name,
        summary: summaryOf(shelf, path),
        picture: shelf === 'games' ? `${path}/images/cover.jpg` : `gallery/pictures/${shelf}-${name}.jpg`,
        sources: files
          .filter(file => /\.(html|ts|level|glsl|obj)$/.test(file))
          .map(file => ({ path: file, text: read(path, file) })),
      };
    }),
  );
