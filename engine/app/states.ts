// The life of a game: title, play, pause, end. Step the rules only in 'play', and set 'end' when they say so.

import type { Input } from '../input/input.ts';

export type GameState = 'title' | 'play' | 'pause' | 'end';

/**
 * Call each tick. Space, Enter, a click or a touch starts and resumes, and P pauses.
 * Only Enter, P or a tap after a rest leaves the ending, since the player may still be hammering the others.
 */
export const nextState = (state: GameState, { pressed }: Input): GameState => {
  if (state === 'play') {
    if (pressed.KeyP || pressed.Escape) state = 'pause';
  } else if (state === 'end') {
    if (pressed.KeyP || pressed.Enter || pressed.Tap) state = 'title';
  } else if (pressed.KeyP || pressed.Enter || pressed.Space || pressed.Mouse0 || pressed.Touch) state = 'play';
  return state;
};
