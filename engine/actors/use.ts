// Levers, keys and locks are one kind of thing: a place with a prompt, which using turns on.
// They do nothing by themselves. The game reads them, as in `gate.open = lever.on`.

import { check, DEV } from '../dev.ts';
import { type Pose, poseMatrix, transformPoint } from '../math/matrix.ts';
import { pitchBy } from '../math/rotation.ts';
import { mix } from '../math/scalar.ts';
import { distance, dot, normalize, subtract, vec } from '../math/vec.ts';
import { raycast } from '../physics/casts.ts';
import type { World } from '../physics/world.ts';

/** Give it a geometry, and it is a scene node as well. */
export interface Usable extends Pose {
  /** What using it does, such as 'Pull'. */
  prompt: string;
  on: boolean;
  /** It stays on, and is not offered again: a key that is taken, or a lock that is undone. */
  once?: boolean;
  /** It cannot be used until `key` is on, and shows this prompt meanwhile. */
  lock?: { key: { on: boolean }; prompt: string };
}

/** The cosine of the widest angle from the middle of the view. */
const IN_VIEW = 0.8;
/** A thing may be sunk this many metres into whatever holds it. */
const SUNK = 0.3;

/** The thing within `reach` metres of the eye that is nearest the middle of the view, and not behind anything solid. */
export const findUsable = <Thing extends Usable>(
  things: Thing[],
  eye: Pose,
  world: World,
  reach = 2.5,
): Thing | undefined => {
  if (DEV) check(reach > 0, `findUsable got a reach of ${reach}. Give a distance above zero.`);
  const ahead = subtract(transformPoint(poseMatrix(eye), vec(0, 0, -1)), eye.position);
  let best: Thing | undefined;
  let bestAim = IN_VIEW;
  for (const thing of things) {
    const away = distance(thing.position, eye.position);
    const toward = normalize(subtract(thing.position, eye.position));
    const aim = dot(toward, ahead);
    if (
      away < reach &&
      aim > bestAim &&
      !(thing.once && thing.on) &&
      !raycast(world, eye.position, toward, Math.max(away - SUNK, 0))
    ) {
      best = thing;
      bestAim = aim;
    }
  }
  return best;
};

const isLocked = ({ lock }: Usable): boolean | undefined => lock && !lock.key.on;

/** What to show the player: `button` and the thing's prompt, or why it is locked, or nothing. */
export const promptFor = (thing: Usable | undefined, button = '[E] '): string =>
  thing ? (isLocked(thing) ? thing.lock!.prompt : button + thing.prompt) : '';

/** Flips a thing, unless it is locked. Gives whether it did. */
export const use = (thing: Usable): boolean => {
  if (!isLocked(thing)) thing.on = thing.once || !thing.on;
  return !isLocked(thing);
};

/** Each tick, eases a lever's `pitch` toward `angle` if it is on, and as far the other way if not. An orientation tips with it. */
export const swingLever = (lever: Usable, angle = 0.7): void => {
  const pitch = mix(lever.pitch ?? -angle, lever.on ? angle : -angle, 0.15);
  if (lever.orientation) lever.orientation = pitchBy(lever.orientation, pitch - (lever.pitch ?? 0));
  lever.pitch = pitch;
};
