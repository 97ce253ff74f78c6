// The whole life of a game in one call: the loop, the input, and a menu for every state but 'play'.
// A state that has no menu open gets its own, so a game's menus and buttons need only close to lead back to it.

import { type Device, type Input, readInput } from '../input/input.ts';
import { startLoop } from './loop.ts';
import { closeMenu, menuButton, openMenu, stepMenu } from './menus.ts';

export type Ending = 'won' | 'lost';
export type FrontState = 'title' | 'play' | 'pause' | Ending;

/** What a state's menu says. An ending's stays away for `waitTicks`, a second unless given, while the game stages it. */
export type MenuWords = [heading: string, text: string, firstButton: string, waitTicks?: number];

export interface FrontEnd {
  devices: Device[];
  /** Buttons that follow the first, on the title and in the pause. */
  options: HTMLElement[];
  /** Called as a state's menu opens. */
  words: (state: Exclude<FrontState, 'play'>) => MenuWords;
  /** One tick of the rules, in 'play' while no menu is open. Returns the ending, once there is one. */
  play: (input: Input) => Ending | undefined;
  /** The player goes on from an ending: make a new game, or go back to a checkpoint. */
  restart: (ending: Ending) => void;
  /** Every tick, after `play`: describe the scene, and keep the music going. */
  step: (state: FrontState) => void;
  draw: (blend: number) => void;
  /** For the headings: `strokeFont`. */
  font?: (element: HTMLElement, text: string) => void;
}

/** Starts the loop, on the title. Returns an object whose `state` is the state now. */
export const startGame = ({
  devices,
  options,
  words,
  play,
  restart,
  step,
  draw,
  font,
}: FrontEnd): { readonly state: FrontState } => {
  const front = { state: 'title' as FrontState };
  startLoop(() => {
    const input = readInput(devices);
    // P is also a pad's Start. Esc never resumes, since losing the pointer or the window counts as one.
    if (input.pressed.KeyP && (front.state === 'pause' || front.state === 'title')) {
      closeMenu();
      front.state = 'play';
    } else if (!stepMenu(input)) {
      if (front.state === 'play')
        front.state = input.pressed.KeyP || input.pressed.Escape ? 'pause' : (play(input) ?? front.state);
      const { state } = front;
      if (state !== 'play') {
        const isEnding = state === 'won' || state === 'lost';
        const [heading, text, firstButton, waitTicks = isEnding ? 60 : 0] = words(state);
        const goOn = menuButton(firstButton, () => {
          front.state = 'play';
          if (isEnding) {
            restart(state);
            document.querySelector('canvas')!.animate({ filter: ['brightness(0)', 'none'] }, 700);
          }
        });
        openMenu(heading, text, isEnding ? [goOn] : [goOn, ...options], waitTicks, font).className = state;
      }
    }
    step(front.state);
  }, draw);
  return front;
};
