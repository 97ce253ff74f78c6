// The games, templates and examples, each with a description for someone who has not seen it.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../tools/shared/package-root.ts';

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

const TEMPLATES: Record<string, string> = {
  walk: 'The starter, in third person. A penguin runs and jumps around an island, to collect the gems about its tower.',
  'first-person':
    'Explore a walled garden in first person. A lever raises the gate, a key opens the tower, and the cup is inside.',
  driving: 'Drive and drift a buggy over hills and tracks, and pop every balloon against the clock.',
  racer:
    'Race five rivals round an outlined track, through a loop and over a jump. Drift in the bends to earn a boost.',
  marble: 'Roll a marble over isometric islands. Topple skittles, dominoes and towers, and cross the gaps by flipper.',
  online: 'Guard a fire until dawn, alone or with whoever else is online. Stomp to throw the snowlings into the sea.',
  xr: 'Throw balls at stacks of tins in a fairground, against the clock: by hand in a headset, or by a click or a tap.',
  caves: 'Steer a submarine through endless caves, dig where they close, and gather pearls.',
  dungeon: 'Take every gem and find the way out, clear of the ghost, in a map that is drawn as text.',
};

/** A game's is the first paragraph of its README, and an example's is the sentence that opens its main.ts. */
const summaryOf = (shelf: string, name: string): string => {
  if (shelf === 'templates') return TEMPLATES[name] ?? '';
  if (shelf === 'examples') return /^(\/\/.*\r?\n)*/.exec(read(shelf, name, 'src/main.ts'))![0].replaceAll('// ', '');
  const paragraphs = read(shelf, name, 'README.md').split(/\r?\n\r?\n/);
  return paragraphs.find(paragraph => /^\w/.test(paragraph)) ?? '';
};

export const findProjects = (): Project[] =>
  SHELVES.flatMap(shelf =>
    readdirSync(join(packageRoot, shelf)).map(name => {
      const path = `${shelf}/${name}`;
      const files = ['index.html', ...readdirSync(join(packageRoot, path, 'src')).map(file => `src/${file}`)];
      return {
        path,
        name,
        summary: summaryOf(shelf, name),
        picture: shelf === 'games' ? `${path}/images/cover.jpg` : `gallery/pictures/${shelf}-${name}.jpg`,
        sources: files
          .filter(file => /\.(html|ts|level|glsl|obj)$/.test(file))
          .map(file => ({ path: file, text: read(path, file) })),
      };
    }),
  );
