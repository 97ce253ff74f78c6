import { add, length, normalize, scale, type Vec, vec } from '../math/vec.ts';
import { trackButtons } from './buttons.ts';
import type { Device } from './input.ts';

const DEAD_ZONE = 0.2;
const LOOK_RADIANS_PER_TICK = 0.05;

/** The dead zone is round, and the push rises from nothing at its edge. */
const readStick = (pad: Gamepad, axis: number): Vec => {
  const push = vec(pad.axes[axis] || 0, 0, pad.axes[axis + 1] || 0);
  return scale(normalize(push), Math.max(length(push) - DEAD_ZONE, 0) / (1 - DEAD_ZONE));
};

/** The first pad that is connected. Asking throws in a frame that may not use pads. */
export const firstPad = (): Gamepad | null | undefined => {
  try {
    return navigator.getGamepads().find(pad => pad);
  } catch {}
};

/**
 * The left stick steers and the right stick looks. Button `n` of the standard layout acts as the key `codes[n]`:
 * 0 to 3 are the bottom, right, left and top face buttons, 6 and 7 the triggers, and 9 is Start.
 */
export const gamepad = (codes: Record<number, string> = { 0: 'Space' }): Device => {
  const [setButton, readButtons] = trackButtons();
  return input => {
    const pad = firstPad();
    for (const button in codes) setButton(codes[button], !!pad?.buttons[button]?.pressed);
    readButtons(input);
    if (pad) input.move = add(input.move, readStick(pad, 0));
    // Outside the standard layout these axes may be triggers, which rest at -1.
    if (pad?.mapping) {
      input.lookYaw -= readStick(pad, 2).x * LOOK_RADIANS_PER_TICK;
      input.lookPitch -= readStick(pad, 2).z * LOOK_RADIANS_PER_TICK;
    }
  };
};

/** Shakes the pad, if there is one that can. `strength` goes from 0 to 1. */
export const rumble = (seconds: number, strength = 1): void => {
  firstPad()
    ?.vibrationActuator?.playEffect('dual-rumble', { duration: seconds * 1000, strongMagnitude: strength })
    .catch(() => {});
};
