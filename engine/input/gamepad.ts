import type { Side } from '../math/tracking.ts';
import { add, length, normalize, scale, type Vec, vec } from '../math/vec.ts';
import { immersion, sideOf } from '../xr/immersion.ts';
import { hold, readButtons, trackButtons } from './buttons.ts';
import { type Device, look } from './input.ts';

const DEAD_ZONE = 0.2;
const LOOK_RADIANS_PER_TICK = 0.05;

/** The dead zone is round, and the push rises from nothing at its edge. */
export const readStick = (pad: Gamepad, axis: number): Vec => {
  const push = vec(pad.axes[axis] || 0, 0, pad.axes[axis + 1] || 0);
  return scale(normalize(push), Math.max(length(push) - DEAD_ZONE, 0) / (1 - DEAD_ZONE));
};

/** Every pad that is connected. Asking throws in a frame that may not use pads. */
export const connectedPads = (): Gamepad[] => {
  let pads: Gamepad[] = [];
  try {
    pads = navigator.getGamepads().filter(pad => pad) as Gamepad[];
  } catch {}
  return pads;
};

/**
 * On every pad, the left stick steers and the right stick looks. Button `n` of the standard layout acts as the key `codes[n]`:
 * 0 to 3 are the bottom, right, left and top face buttons, 6 and 7 the triggers, and 9 is Start.
 */
export const gamepad = (codes: Record<number, string> = { 0: 'Space' }): Device => {
  const tracker = trackButtons();
  const hasStick: Record<number, boolean> = {};
  return input => {
    const pads = connectedPads();
    for (const button in codes) hold(tracker, button, pads.some(pad => pad.buttons[button]?.pressed) && codes[button]);
    readButtons(tracker, input);
    for (const pad of pads) {
      // Outside the standard layout an axis may be a trigger or a pedal, which rests at -1.
      hasStick[pad.index] ||= pad.axes[0] > -1 && pad.axes[1] > -1;
      if (pad.mapping || hasStick[pad.index]) input.move = add(input.move, readStick(pad, 0));
      if (pad.mapping) look(input, readStick(pad, 2), LOOK_RADIANS_PER_TICK);
    }
  };
};

/** Shakes every pad that can, and in a headset both controllers or the one on that `side`. `strength` goes from 0 to 1. */
export const rumble = (seconds: number, strength = 1, side?: Side): void => {
  const pads = immersion.session
    ? [...immersion.session.inputSources].flatMap(
        source => (sideOf(source) === (side ?? sideOf(source)) && source.gamepad) || [],
      )
    : connectedPads();
  for (const pad of pads) {
    // Some headsets have only this older call.
    if (immersion.session && pad.hapticActuators?.[0])
      pad.hapticActuators[0].pulse(strength, seconds * 1000).catch(() => {});
    else
      pad.vibrationActuator
        ?.playEffect('dual-rumble', { duration: seconds * 1000, strongMagnitude: strength })
        .catch(() => {});
  }
};
