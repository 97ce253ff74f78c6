// Builds a project in memory, exactly as `build` would, and accounts for every byte of its zip.

import { basename } from 'node:path';
import { type BuildOptions, buildProject } from '../build/project.ts';
import { findProject } from '../compile/bundle.ts';
import { attributeCosts } from './attribute.ts';
import type { Sizes } from './types.ts';
import { measureZip } from './zip-costs.ts';

export type MeasureOptions = Pick<BuildOptions, 'budget' | 'quick' | 'allowTypeErrors' | 'onProgress'>;

export const measureProject = async (
  dir: string,
  { budget, quick, allowTypeErrors, onProgress }: MeasureOptions = {},
): Promise<{ sizes: Sizes; warnings: string[] }> => {
  const root = findProject(dir);
  const built = await buildProject(root, {
    budget,
    quick,
    allowTypeErrors,
    write: false,
    sourceMap: true,
    onProgress: (stage, done) => onProgress?.(stage, done * 0.8),
  });
  onProgress?.('measuring', 0.8);
  const { script, parts: others } = measureZip(built);
  const parts = [...attributeCosts(root, built.page.script, script, built.map), ...others]
    .filter(part => part.bytes)
    .sort((a, b) => b.bytes - a.bytes);
  const { zipBytes, method, warnings } = built;
  return { sizes: { project: basename(root), zipBytes, budget: built.budget, method, parts }, warnings };
};
