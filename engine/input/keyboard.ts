import { add, vec } from '../math/vec.ts';
import { hold, readButtons, trackButtons } from './buttons.ts';
import type { Device } from './input.ts';

/** Every key as a button. WASD and the arrows also steer. */
export const keyboard = (): Device => {
  const tracker = trackButtons();
  addEventListener('keydown', event => {
    hold(tracker, event.code, event.code);
    // These would scroll the page that embeds the game.
    if (/Arrow|Space/.test(event.code)) event.preventDefault();
  });
  // macOS reports no release of a key that is let go while Cmd is down.
  addEventListener('keyup', event => (event.key === 'Meta' ? (tracker.holds = {}) : hold(tracker, event.code)));
  return input => {
    readButtons(tracker, input);
    const { held } = input;
    input.move = add(
      input.move,
      vec(
        (held.KeyD || held.ArrowRight ? 1 : 0) - (held.KeyA || held.ArrowLeft ? 1 : 0),
        0,
        (held.KeyS || held.ArrowDown ? 1 : 0) - (held.KeyW || held.ArrowUp ? 1 : 0),
      ),
    );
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
