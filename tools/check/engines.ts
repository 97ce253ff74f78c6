// The engines that the competition hosts for the WebXR category. A check has no network, so it can serve only a local
// copy. Without one the entry cannot run, which is no fault of the entry's.

import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isEngineAddress } from '../browser/addresses.ts';
import type { StandIn } from '../browser/stand-in.ts';
import { UserError } from '../shared/errors.ts';
import { type Finding, failure, warning } from './findings.ts';

export interface Engines {
  standIn: StandIn;
  /** Whether a page has asked for an engine of which there is no copy. */
  isMissing: () => boolean;
  judge: () => Finding[];
}

const NAMES = /^(aframe|babylon|playcanvas|three)/;

const isFile = (path: string): boolean => !!statSync(path, { throwIfNoEntry: false })?.isFile();

/** A `copy` that is a file stands for the first that a page asks for. In a folder, files are found by name. */
export const hostEngines = (addresses: string[], copy?: string): Engines => {
  if (copy !== undefined && !statSync(copy, { throwIfNoEntry: false })) {
    throw new UserError(`There is no copy of an engine at ${copy}.`);
  }
  /** By the name of each file that was asked for. */
  const asked = new Map<string, { address: string; path?: string }>();
  const find = (name: string): string | undefined => {
    if (copy === undefined) return undefined;
    if (isFile(copy)) return asked.size ? undefined : copy;
    return /\.(m?js|wasm)$/.test(name) && isFile(join(copy, name)) ? join(copy, name) : undefined;
  };
  const missing = (): string[] => [...asked.values()].filter(({ path }) => !path).map(({ address }) => address);

  return {
    standIn: (url, ownHost) => {
      if (!isEngineAddress(url, addresses, ownHost)) return undefined;
      const name = posix.basename(url.pathname);
      if (!asked.has(name))
        asked.set(name, { address: url.host === ownHost ? url.pathname : url.href, path: find(name) });
      const { path } = asked.get(name)!;
      return path ? readFileSync(path) : 'missing';
    },
    isMissing: () => missing().length > 0,
    judge: () => {
      if (!asked.size) return [];
      const files = [...asked.keys()];
      const engines = new Set(files.flatMap(name => NAMES.exec(name)?.[0] ?? []));
      const findings = [
        warning(
          'webxr',
          `It loads a hosted engine (${files.join(', ')}), so it leaves the desktop, mobile and overall rankings.`,
        ),
      ];
      if (engines.size > 1) {
        findings.push(
          failure('webxr', `An entry may load one hosted engine, and this loads ${[...engines].sort().join(' and ')}.`),
        );
      }
      if (!missing().length) return findings;
      const fix =
        copy === undefined
          ? 'Download it, and name the file with --engine.'
          : "Put each of the engine's files in one folder, under its own name, and name the folder with --engine.";
      const message = `The game was not played, because it needs ${missing().join(' and ')}, and the check has no network. ${fix}`;
      return [...findings, warning('webxr', message)];
    },
  };
};
