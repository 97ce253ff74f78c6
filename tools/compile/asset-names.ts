// Imported files and workers share the top of the zip with `public` and the project's folder. Each keeps its own name if that is free, and
// otherwise gets a number, so that no file takes another's place.

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import type { Rolldown } from 'vite';
import { litterKind } from './litter.ts';
import { foldName, OUTPUT_NAMES } from './public.ts';

export interface AssetNamer {
  asset: (asset: Rolldown.PreRenderedAsset) => string;
  worker: (chunk: Rolldown.PreRenderedChunk) => string;
}

/** Characters that would need escaping in an address, in CSS or in a file's name. */
const UNSAFE = /[\p{Cc}"#$%&*+,:;<=>?[\]^`{|}\\]/gu;

export const createAssetNamer = (dir: string, publicDir: string | false): AssetNamer => {
  const owners = new Map<string, string>();

  /** A public file of the same name and content serves for both. */
  const publicHolds = (name: string, content?: string | Uint8Array): boolean => {
    if (!publicDir || !existsSync(publicDir)) return false;
    const other = readdirSync(publicDir).find(other => foldName(other) === foldName(name));
    if (!other) return false;
    const path = join(publicDir, other);
    const couldServe = other === name && content && !litterKind(name) && statSync(path).isFile();
    return !(couldServe && readFileSync(path).equals(Buffer.from(content)));
  };

  /** A file beside the page goes into the zip under its own name, if the game loads it. */
  const liesBeside = (name: string, source: string): boolean =>
    readdirSync(dir).some(other => foldName(other) === foldName(name) && resolve(dir, other) !== resolve(source));

  const claim = (wanted: string, owner: string, content?: string | Uint8Array): string => {
    const { name: stem, ext } = parse(wanted.replace(UNSAFE, '_'));
    for (let count = 1; ; count++) {
      const name = `${stem}${count > 1 ? count : ''}${ext}`;
      const key = foldName(name);
      if ((owners.get(key) ?? owner) !== owner || OUTPUT_NAMES.includes(key)) continue;
      if (publicHolds(name, content) || liesBeside(name, owner.replace(/^worker /, ''))) continue;
      owners.set(key, owner);
      return name;
    }
  };

  return {
    asset: ({ names: [name = 'asset'], originalFileNames: [source = name], source: content }) =>
      claim(name, resolve(dir, source), content),
    worker: ({ name, facadeModuleId }) => claim(`${name}.js`, `worker ${facadeModuleId}`),
  };
};
