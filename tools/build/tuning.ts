// pinch3d.tuning.json: what `tune` found, for `build` to use. It can change a zip's size, never what the game does.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { SavedKnobs } from '../compile/knobs.ts';
import { isRecord, type ModelSettings, modelFault } from '../pack/settings.ts';
import { UserError } from '../shared/errors.ts';
import { realPath } from '../shared/paths.ts';
import { checkReplaceable } from '../shared/replace.ts';
import { decodeText } from '../shared/text.ts';
import { writeFiles } from '../shared/write.ts';

export const TUNING_FILE = 'pinch3d.tuning.json';
/** In a folder that is packed as it is. */
export const PACK_TUNING_FILE = 'pinch3d.pack-tuning.json';
const VERSION = 2;
const MOST_BYTES = 100_000;

export interface Tuning {
  model?: ModelSettings;
  compiler?: SavedKnobs;
}

const damaged = (name: string, reason: string): UserError =>
  new UserError(`${name} is damaged: ${reason}. Restore it, or delete it and run \`pinch3d tune\` again.`);

const parseJson = (text: string, name: string): unknown => {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw damaged(name, `it is not JSON (${(error as Error).message.replace(/\s+/g, ' ')})`);
  }
};

/** Version 1 had no `eagerness`, and allowed picks from below the one value of `q`, which read nothing. */
const fromVersion1 = (model: unknown): unknown => {
  if (!isRecord(model) || !isRecord(model.parameters) || !Array.isArray(model.selectors)) return model;
  return {
    ...model,
    selectors: model.selectors.map(each => (typeof each === 'string' ? each.replace(/q[1-6]/g, '') : each)),
    parameters: { ...model.parameters, eagerness: 0 },
  };
};

export const readTuning = (projectDir: string, name = TUNING_FILE): Tuning | undefined => {
  const path = join(projectDir, name);
  if (!existsSync(path)) return undefined;
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > MOST_BYTES)
    throw damaged(name, `it is not a file of at most ${MOST_BYTES} bytes`);
  const saved = parseJson(decodeText(readFileSync(path), name), name);
  if (!isRecord(saved)) throw damaged(name, 'it is not an object');
  const { version, compiler } = saved;
  if (typeof version === 'number' && version > VERSION) {
    throw new UserError(
      `${name} is version ${version}, from a newer pinch3d; this one reads version ${VERSION}. ` +
        'Update pinch3d, or delete the file.',
    );
  }
  if (version !== 1 && version !== VERSION) throw damaged(name, `its "version" is not 1 or ${VERSION}`);
  const model = version === 1 ? fromVersion1(saved.model) : saved.model;
  const fault = model === undefined ? undefined : modelFault(model);
  if (fault) throw damaged(name, fault);
  if (compiler !== undefined && !(isRecord(compiler) && Object.values(compiler).every(Number.isInteger))) {
    throw damaged(name, '"compiler" must hold whole numbers');
  }
  return { model, compiler } as Tuning;
};

/** Replaces the file in one step, so that a build never sees half of it. */
export const writeTuning = (projectDir: string, { model, compiler }: Tuning, name = TUNING_FILE): void => {
  // A search runs for hours, so the file may no longer be the one that it read.
  readTuning(projectDir, name);
  const path = realPath(join(projectDir, name));
  checkReplaceable(path, () => true);
  writeFiles(dirname(path), {
    [basename(path)]: `${JSON.stringify({ version: VERSION, model, compiler }, null, 2)}\n`,
  });
};
