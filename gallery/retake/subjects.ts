// Every picture in the repository, and which of them a name means.

import { CARDS } from './cards.ts';
import { GAMES } from './games.ts';
import { MANUAL } from './manual.ts';
import type { Subject } from './subject.ts';

export const SUBJECTS: Subject[] = [...CARDS, ...GAMES, ...MANUAL];
export const FILES: string[] = SUBJECTS.flatMap(({ files }) => files);

const enclosed = (path: string): string => `/${path.replace(/\.(jpg|png)$|\/$/, '')}/`;

/** A name is any whole parts of a picture's path, such as `keep`, `docs/images` or `examples-cube`. */
export const filesNamed = (name: string): string[] => FILES.filter(file => enclosed(file).includes(enclosed(name)));
