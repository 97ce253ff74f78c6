// The gallery's picture of each template and example. A new project gets one without being named here.

import { findProjects } from '../projects.ts';
import { atTick, inRepository, playScenes, type Subject } from './subject.ts';

const SIZE = { width: 480, height: 300 };
const USUAL_TICK = 60;
/** For the projects that look better at another tick. */
const TICKS: Record<string, number> = { 'examples/joints': 25 };

export const CARDS: Subject[] = findProjects()
  .filter(({ picture }) => picture.startsWith('gallery/'))
  .map(({ path, picture }) => ({
    files: [picture],
    take: browser => playScenes(inRepository(path), { browser, ...SIZE }, [atTick(TICKS[path] ?? USUAL_TICK)]),
  }));
