// The zip of a game, a template or an example. Building one is slow, so each is built by one test file, once.

import type { Build } from 'pinch3d/testing';
import { expect } from 'vitest';
import { zipBuild } from '../../tools/browser/builds.ts';
import { buildProject } from '../../tools/build/project.ts';

export interface Shipped extends Build {
  /** Expects that nothing kept the project's shaders or pictures from shrinking. */
  expectShrunk: () => void;
}

const build = async (project: string): Promise<Shipped> => {
  const { zip, page, warnings, hasLinkedShaders } = await buildProject(project, { write: false });
  const expectShrunk = (): void => {
    expect(warnings, project).toEqual([]);
    if (page.script.includes('shaderSource')) expect(hasLinkedShaders, 'Its shaders cannot be linked.').toBe(true);
  };
  return { ...zipBuild(zip), expectShrunk };
};

const builds = new Map<string, Promise<Shipped>>();

export const buildShipped = (project: string): Promise<Shipped> => {
  if (!builds.has(project)) builds.set(project, build(project));
  return builds.get(project)!;
};
