// `import boat from './boat.glb'`: reads a model at build time, and gives a module that holds only its shape.

import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { UserError } from '../shared/errors.ts';
import { forwardSlashes, shownPath } from '../shared/text.ts';
import { readGltf } from './gltf.ts';
import type { ImportedFile } from './importer.ts';
import { modelCode } from './model-code.ts';
import type { ModelSource } from './model-mesh.ts';
import { readObj } from './obj.ts';

const DEFAULT_GRID = 128;

const readGrid = (query: URLSearchParams): number => {
  const unknown = [...query.keys()].find(key => !['grid', 'model', 'import', 't'].includes(key));
  if (unknown) throw new UserError(`there is no option "${unknown}". The one option is grid.`);
  const grid = Number(query.get('grid') ?? DEFAULT_GRID);
  if (!(Number.isInteger(grid) && grid >= 4 && grid <= 65536))
    throw new UserError(`grid is "${query.get('grid')}". Give a whole number from 4 to 65536.`);
  return grid;
};

export const importModel = async ({ path, query, watch, warn }: ImportedFile): Promise<string> => {
  const shown = forwardSlashes(shownPath(path));
  const leftOut = new Set<string>();
  const source: ModelSource = {
    path,
    leaveOut: what => void leftOut.add(what),
    readBeside: name => {
      if (/^(\w\w+:|[/\\]{2})/.test(name))
        throw new UserError(`it refers to ${name}. Save that file beside the model, and name it there.`);
      const file = resolve(dirname(path), name.replaceAll('\\', '/'));
      watch(file);
      try {
        return readFileSync(file);
      } catch (error) {
        throw new UserError(
          `it refers to ${name}, which cannot be read (${(error as NodeJS.ErrnoException).code}). Copy it along with the model.`,
        );
      }
    },
  };
  try {
    const grid = readGrid(query);
    const bytes = readFileSync(path);
    const code = modelCode(await (/\.obj$/i.test(path) ? readObj : readGltf)(bytes, source), grid);
    if (leftOut.size) warn(`${shown} is imported without ${[...leftOut].join('; ')}.`);
    return code;
  } catch (error) {
    const { message } = error as Error;
    throw new UserError(
      `Cannot import ${shown}: ${error instanceof UserError ? message : `it is damaged (${message}).`}`,
    );
  }
};
