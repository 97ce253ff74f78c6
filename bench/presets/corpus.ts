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
import { asCompiled, asPacked, entryCorpus } from './entries.ts';
import type { Corpus, Sample } from './sample.ts';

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

/** `entries` is a folder of other people's zips. Without it, only programs of this repository are used. */
export const corpora = (entries?: string) => {
  const [packed, built] = [asPacked, asCompiled].map(textOf => (entries ? entryCorpus(entries, textOf) : undefined));
  const engine = { training: [...TEMPLATES, ...GAMES], heldOut: [...UNSEEN_TEMPLATES, ...UNSEEN_GAMES] };
  const general = {
    training: packed?.training ?? [...LIBRARIES, ...['templates/walk', 'games/keep', 'games/prowl'].map(throughTerser)],
    heldOut: [...(packed?.heldOut ?? []), ...UNSEEN_LIBRARIES],
  };
  return {
    general,
    compiled: built ?? engine,
    engine,
    // The light models serve every kind of code.
    light: {
      training: [...TEMPLATES, ...general.training.slice(0, TEMPLATES.length * 2)],
      heldOut: [...UNSEEN_TEMPLATES, ...general.heldOut],
    },
  } satisfies Record<string, Corpus>;
};
