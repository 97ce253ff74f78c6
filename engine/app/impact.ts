// What makes a blow felt: a shaken view, and a moment's freeze. Neither touches the rules' data, and both are left out
// for a player whose system asks for reduced motion.

import { check, DEV } from '../dev.ts';
import type { Input } from '../input/input.ts';
import { turn } from '../math/rotation.ts';
import { vec } from '../math/vec.ts';
import type { Feature } from '../render/types.ts';
import { immersion } from '../xr/immersion.ts';

const allowsMotion = (): boolean => !matchMedia('(prefers-reduced-motion)').matches;

export interface CameraShake extends Feature {
  /** The largest swing, in radians. Set it at a blow, and it dies away within half a second. */
  strength: number;
}

/** A render feature that swings the drawn view. The game's own camera is left as it is. */
export const cameraShake = (): CameraShake => {
  let ticks = 0;
  const shake: CameraShake = {
    strength: 0,
    tick: ({ current, camera }) => {
      if (DEV)
        check(
          Math.abs(shake.strength) <= 1,
          `A shake's strength is ${shake.strength}. Give an angle in radians, such as 0.03.`,
        );
      const view = current.get(camera)!;
      // Two rates that do not keep step, each slow enough to survive the blending between ticks.
      const yaw = Math.sin(++ticks) * shake.strength;
      const pitch = Math.sin(ticks * 1.7) * shake.strength;
      // A view that moves while the head does not makes players ill.
      if (!immersion.session && allowsMotion()) {
        view.yaw += yaw;
        view.pitch += pitch;
        if (view.orientation) view.orientation = turn(view.orientation, vec(pitch, yaw, pitch), shake.strength);
      }
      shake.strength *= 0.88;
    },
  };
  return shake;
};

export interface HitStop {
  /** How many more ticks the rules stand still. Set it at a blow. */
  ticks: number;
  /** Call once a tick, and step the rules only if it is true. `input` then gains the presses and turns that they missed. */
  passes: (input: Input) => boolean;
}

/** Holds the rules still for a few ticks. They skip those ticks whole, and so never know of them. */
export const createHitStop = (): HitStop => {
  const missed: Input[] = [];
  const stop: HitStop = {
    ticks: 0,
    passes: input => {
      if (stop.ticks > 0 && allowsMotion()) {
        stop.ticks--;
        missed.push(input);
        return false;
      }
      stop.ticks = 0;
      for (const { pressed, lookYaw, lookPitch } of missed.splice(0)) {
        for (const code in pressed) if (pressed[code]) input.pressed[code] = input.held[code] = true;
        input.lookYaw += lookYaw;
        input.lookPitch += lookPitch;
      }
      return true;
    },
  };
  return stop;
};
