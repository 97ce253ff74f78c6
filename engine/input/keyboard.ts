import { add, vec } from '../math/vec.ts';
import { trackButtons } from './buttons.ts';
import type { Device } from './input.ts';

/** Every key as a button. WASD and the arrows also steer. */
export const keyboard = (): Device => {
  const [hold, readButtons, releaseAll] = trackButtons();
  addEventListener('keydown', event => {
    hold(event.code, event.code);
    // These would scroll the page that embeds the game.
    if (/Arrow|Space/.test(event.code)) event.preventDefault();
  });
  // macOS reports no release of a key that is let go while Cmd is down.
  addEventListener('keyup', event => (event.key === 'Meta' ? releaseAll() : hold(event.code)));
  return input => {
    readButtons(input);
    const either = (letter: string, arrow: string): number => (input.held[letter] || input.held[arrow] ? 1 : 0);
    const right = either('KeyD', 'ArrowRight') - either('KeyA', 'ArrowLeft');
    const back = either('KeyS', 'ArrowDown') - either('KeyW', 'ArrowUp');
    input.move = add(input.move, vec(right, 0, back));
  };
};

const TURN_RADIANS_PER_TICK = 0.04;

/** Two keys turn the view, for players without a mouse. List it after `keyboard`. */
export const keyLook =
  (left = 'KeyQ', right = 'KeyE'): Device =>
  input => {
    if (input.held[left]) input.lookYaw += TURN_RADIANS_PER_TICK;
    if (input.held[right]) input.lookYaw -= TURN_RADIANS_PER_TICK;
  };

/** Leaving the window counts as a press of Esc, which `nextState` takes as a pause. */
export const autoPause = (): Device => {
  let left = false;
  addEventListener('blur', () => (left = true));
  return input => {
    input.pressed.Escape ||= left;
    left = false;
  };
};
