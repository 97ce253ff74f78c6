// What the tables of pictures are made of.

import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { packageRoot } from '../../tools/shared/package-root.ts';
import { type Game, type GameOptions, openGame } from '../../tools/testing.ts';

/** Pictures that are taken at one sitting. */
export interface Subject {
  /** From the repository's root. */
  files: string[];
  /** The width at which a file is saved, where that is less than it was taken at. */
  widthOf?: (file: string) => number | undefined;
  /** A PNG for each file, in their order. */
  take: (browser: Browser) => Promise<Uint8Array[]>;
}

/** Brings a game to the moment of a picture, from where the picture before left it. */
export type Scene = (game: Game) => Promise<unknown>;

export const inRepository = (path: string): string => join(packageRoot, path);

/** Plays a project's source through the scenes, and pictures the tick after each. */
export const playScenes = async (dir: string, options: GameOptions, scenes: Scene[]): Promise<Uint8Array[]> => {
  const game = await openGame(dir, { timeoutSeconds: 300, ...options });
  try {
    const pictures: Uint8Array[] = [];
    for (const scene of scenes) {
      await scene(game);
      await game.step();
      pictures.push(await game.screenshot());
    }
    if (game.errors.length) throw new Error(`${dir} failed: ${game.errors[0]}`);
    return pictures;
  } finally {
    await game.close();
  }
};

export const atTick =
  (tick: number): Scene =>
  game =>
    game.step(tick - 1 - game.tick, 'none');

/** Lends out a copy of a project, which may be edited. */
export const withCopy = async <Result>(project: string, use: (dir: string) => Promise<Result>): Promise<Result> => {
  const outer = realpathSync(mkdtempSync(join(tmpdir(), 'pinch3d-pictures-')));
  const dir = join(outer, basename(project));
  try {
    cpSync(inRepository(project), dir, { recursive: true, filter: path => basename(path) !== '.pinch3d' });
    return await use(dir);
  } finally {
    rmSync(outer, { recursive: true, force: true });
  }
};
