// What `tune` can search for: a project's build, or what `pack` makes of a finished entry.

import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { findProject } from '../../compile/bundle.ts';
import { defaultKnobs } from '../../compile/knobs.ts';
import { compilePrepared, prepareProject } from '../../compile/project.ts';
import { packPage } from '../../pack/page.ts';
import { UserError } from '../../shared/errors.ts';
import { readEntry } from '../entry/input.ts';
import { findZipFault, openEntry, packPrepared, tuningPathOf } from '../entry/pack.ts';
import { readTuning, TUNING_FILE, type Tuning, writeTuning } from '../tuning.ts';

export interface Subject {
  /** The tuning file, and what it held. */
  path: string;
  saved: Tuning | undefined;
  save: (tuning: Tuning) => void;
  /** The project to compile for each estimate. Without one, the text that `build` gives never changes. */
  dir?: string;
  /** The real zip's size, the text that was packed, and the tuning with all its defaults filled in. */
  build: (tuning: Tuning) => Promise<{ bytes: number; text: string; tuning: Tuning }>;
}

const fileAt = (path: string): Pick<Subject, 'path' | 'saved' | 'save'> => ({
  path,
  saved: readTuning(dirname(path), basename(path)),
  save: tuning => writeTuning(dirname(path), tuning, basename(path)),
});

const projectSubject = async (given: string, allowTypeErrors?: boolean): Promise<Subject> => {
  const dir = findProject(given);
  const file = fileAt(join(dir, TUNING_FILE));
  const prepared = await prepareProject(dir, { allowTypeErrors });
  const build: Subject['build'] = async tuning => {
    const { page } = await compilePrepared(prepared, tuning.compiler);
    const { zip, model } = await packPage(page, { model: tuning.model });
    return {
      bytes: zip.length,
      text: page.script,
      tuning: { model, compiler: { ...defaultKnobs, ...tuning.compiler } },
    };
  };
  return { ...file, dir, build };
};

const entrySubject = async (given: string): Promise<Subject> => {
  const entry = readEntry(given);
  const file = fileAt(tuningPathOf(given));
  const fault = findZipFault(entry);
  if (fault)
    throw new UserError(`${given} cannot be tuned, because ${fault}. Unzip it, and tune the folder with --pack.`);
  const prepared = await openEntry(entry);
  const build: Subject['build'] = async ({ model }) => {
    const { zip, modelled } = await packPrepared(entry, prepared, { model });
    if (!modelled) {
      const why = prepared.texts.length ? 'plain deflate suits it best' : prepared.notes.at(-1)!.replace(/\.$/, '');
      throw new UserError(`There is nothing to tune in ${given}: ${why}.`);
    }
    return { bytes: zip.length, text: modelled.text, tuning: { model: modelled.model } };
  };
  return { ...file, build };
};

/** A folder with an `index.html` is a project, unless it is `forPack`. */
export const openSubject = (
  given: string,
  options: { forPack?: boolean; allowTypeErrors?: boolean },
): Promise<Subject> =>
  options.forPack || (existsSync(given) && statSync(given).isFile())
    ? entrySubject(given)
    : projectSubject(given, options.allowTypeErrors);
