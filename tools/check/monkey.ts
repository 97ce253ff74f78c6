// A player that presses things at random, from a seed. It first tries the usual ways past a title screen, then mostly
// runs and looks about. What would pause a game waits for the last fifth, so that most of the run is play.

import type { Input, Recording, TimedInput } from '../browser/protocol.ts';
import { seededRandom } from '../browser/random.ts';
import { createRecording } from '../browser/recording.ts';

/** Ticks with no input, in which a title screen shows. */
export const TITLE_TICKS = 30;

const MOVES = ['KeyW', 'KeyW', 'KeyW', 'KeyA', 'KeyS', 'KeyD', 'ArrowUp', 'ArrowLeft', 'ArrowRight', 'ArrowDown'];
const ACTIONS = ['Space', 'Space', 'Space', 'Enter', 'ShiftLeft', 'KeyE', 'KeyF', 'KeyQ', 'Digit1', 'Digit2'];
const OTHER_KEYS = ['Escape', 'Tab', ...[...'BCGHIJKLMNOPRTUVXYZ'].map(letter => `Key${letter}`)];

export const monkeyRecording = (seed: number, ticks: number, size?: { width: number; height: number }): Recording => {
  const { width, height } = createRecording([], ticks, { seed, ...size });
  const random = seededRandom(~seed);
  const below = (limit: number): number => Math.floor(random() * limit);
  const around = (reach: number): number => below(2 * reach + 1) - reach;
  const pick = <Item>(items: Item[]): Item => items[below(items.length)];
  const anywhere = (): { x: number; y: number } => ({ x: below(width), y: below(height) });
  const inputs: TimedInput[] = [];
  let tick = TITLE_TICKS + 1;

  const give = (input: Input, delay = 0): void => void inputs.push({ ...input, tick: tick + delay });
  const hold = (code: string, length: number): void => {
    give({ type: 'keydown', code });
    give({ type: 'keyup', code }, length);
  };
  const click = (button = 0): void => {
    give({ type: 'mousedown', button });
    give({ type: 'mouseup', button }, 1 + below(10));
  };
  const move = (): void => hold(pick(MOVES), 10 + below(60));
  const act = (): void => hold(pick(ACTIONS), 1 + below(20));
  const look = (): void => give({ type: 'look', x: around(80), y: around(15) });
  const usual = [move, move, move, act, act, look, look, click];
  const unusual = [
    () => hold(pick(OTHER_KEYS), 2),
    () => hold(pick(OTHER_KEYS), 2),
    () => give({ type: 'mousemove', ...anywhere() }),
    () => click(2),
    () => give({ type: 'wheel', x: 0, y: around(120) }),
    () => {
      const axes = Array.from({ length: 4 }, () => around(10) / 10);
      give({ type: 'gamepad', axes, buttons: Array.from({ length: 16 }, () => Number(!below(6))) });
      give({ type: 'unplug' }, 20);
    },
    () => {
      const id = tick;
      give({ type: 'touchstart', id, ...anywhere() });
      give({ type: 'touchmove', id, ...anywhere() }, 4);
      give({ type: 'touchend', id }, 12);
    },
    () => {
      give({ type: 'blur' });
      give({ type: 'focus' }, 2);
    },
  ];

  give({ type: 'mousemove', x: width / 2, y: height / 2 });
  for (const start of [click, () => hold('Enter', 2), () => hold('Space', 2)]) {
    start();
    tick += 12;
  }
  for (; tick < ticks * 0.8; tick += 1 + below(20)) pick(usual)();
  for (let turn = 0; tick < ticks; tick += 1 + below(12)) {
    unusual[turn++ % unusual.length]();
    pick(usual)();
  }
  const given = inputs.filter(input => input.tick < ticks).sort((a, b) => a.tick - b.tick);
  return createRecording(given, ticks, { seed, width, height });
};
