// The forms in which a project can be run: its source, its compiled script, or its zip. Each is loaded on demand, so
// that opening a finished zip does not wait for the compiler.

import { type Build, isFolder, readZipFile, zipBuild } from '../browser/builds.ts';
import { type Game, type GameOptions, openBuild } from '../browser/game.ts';
import { UserError } from '../shared/errors.ts';

/**
 * Builds a project in memory. `source` is what a Vite server gives. `compiled` is the script that ships, before packing.
 * `zip` is what `pinch3d build` makes.
 */
export const buildGame = async (
  dir: string,
  form: 'source' | 'compiled' | 'zip',
  options: { allowTypeErrors?: boolean } = {},
): Promise<Build> => {
  const { allowTypeErrors } = options;
  if (form === 'source') return (await import('./source.ts')).sourceBuild(dir);
  if (form === 'compiled') return (await import('./compiled.ts')).compiledBuild(dir, allowTypeErrors);
  if (form !== 'zip') throw new UserError(`A game is built as 'source', 'compiled' or 'zip', not as '${form}'.`);
  const { buildProject } = await import('./project.ts');
  return zipBuild((await buildProject(dir, { write: false, allowTypeErrors })).zip);
};

const loadTarget = async (target: string | Uint8Array | Build): Promise<Build> => {
  if (typeof target === 'string')
    return isFolder(target) ? buildGame(target, 'source') : zipBuild(readZipFile(target), target);
  return target instanceof Uint8Array ? zipBuild(target) : target;
};

/** Opens a project folder as source, a zip by its path or its bytes, or a build. It resolves at tick 0, once loaded. */
export const openGame = async (target: string | Uint8Array | Build, options: GameOptions = {}): Promise<Game> => {
  const build = await loadTarget(target);
  return openBuild(build, options, build === target ? undefined : build.server?.close);
};
