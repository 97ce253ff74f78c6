// The programs that each preset is trained on, and those that are held out to show how it does on unseen code.
// Projects are listed by name, so that a later game stays unseen. Never train on bench/size/programs: the published
// figures for other people's code come from them.

import { join } from 'node:path';
import { compileProject } from '../../tools/compile/project.ts';
import { plainPage } from '../../tools/pack/plain-page.ts';
import { packageRoot } from '../../tools/shared/package-root.ts';
import type { Page } from '../../tools/shared/page.ts';
import { baselinePage } from '../size/baseline.ts';
import { libraryNames, libraryScript } from '../size/libraries.ts';

export interface Sample {
  name: string;
  /** The page as the packer is given it. */
  text: () => Promise<string>;
}

export interface Corpus {
  training: Sample[];
  heldOut: Sample[];
}

const sample = (name: string, makePage: () => Promise<Page>): Sample => {
  let text: Promise<string> | undefined;
  return { name, text: () => (text ??= makePage().then(page => plainPage(page).text)) };
};

/** Without a project's tuning, which a new game does not have. */
const compiled = (project: string): Sample =>
  sample(project, async () => (await compileProject(join(packageRoot, project), { typeCheck: false })).page);

const throughTerser = (project: string): Sample =>
  sample(`${project} through Terser`, () => baselinePage(join(packageRoot, project)));

const library = (name: string, folder?: string): Sample =>
  sample(name, async () => ({ markup: '', script: await libraryScript(name, folder), files: {} }));

const TEMPLATES = ['templates/walk', 'templates/first-person', 'templates/driving'].map(compiled);
const GAMES = ['games/keep', 'games/prowl', 'games/crypt'].map(compiled);
const LIBRARIES = ['three', 'lil-gui'].map(name => library(name, join(packageRoot, 'bench/presets/programs')));

const UNSEEN_TEMPLATES = ['templates/caves', 'templates/dungeon'].map(compiled);
const UNSEEN_GAMES = ['games/abyss', 'games/roundup'].map(compiled);
const UNSEEN_LIBRARIES = libraryNames().map(name => library(name));

export const CORPORA = {
  general: {
    training: [...LIBRARIES, ...['templates/walk', 'games/keep', 'games/prowl'].map(throughTerser)],
    heldOut: UNSEEN_LIBRARIES,
  },
  compiled: { training: [...TEMPLATES, ...GAMES], heldOut: [...UNSEEN_TEMPLATES, ...UNSEEN_GAMES] },
  // The light presets serve both kinds of code, and mostly small pages.
  light: { training: [...TEMPLATES, ...LIBRARIES], heldOut: [...UNSEEN_TEMPLATES, ...UNSEEN_LIBRARIES] },
} satisfies Record<string, Corpus>;
