// The head and hands as a Device. They are read on each of the headset's frames, which outnumber ticks, and a tick gets the latest.
// Select comes from events, since a bare hand's pinch has no gamepad. The other buttons are those of the xr-standard layout.

import { hold, readButtons, type Tracker } from '../input/buttons.ts';
import { readStick } from '../input/gamepad.ts';
import type { Device } from '../input/input.ts';
import type { Hand, Side, TrackedPose } from '../math/tracking.ts';
import { add, vec, ZERO } from '../math/vec.ts';
import { immersion, sideOf } from './immersion.ts';

/** From button 1 on. */
const BUTTONS = ['Squeeze', 'Pad', 'Stick', 'A', 'B'];
const SIDES: Side[] = ['left', 'right'];

/** Under the headset's own menu, the hands belong to that. */
const isActive = (): boolean => immersion.session?.visibilityState === 'visible';

const plainPose = ({ position, orientation: { x, y, z, w } }: XRRigidTransform, time?: number): TrackedPose => ({
  position: vec(position.x, position.y, position.z),
  orientation: { x, y, z, w },
  time,
});

/**
 * In a headset, gives `input.head`, `input.hands` and the hands' buttons, and the left stick steers.
 * Leaving the headset, or opening its own menu, counts as a press of Esc.
 */
export const headsetInput = (): Device => {
  // The window's focus says nothing about the hands, so losing it releases nothing.
  const tracker: Tracker = { holds: {}, presses: [] };
  let hands: Hand[] = [];
  const select = (source: XRInputSource, isDown?: boolean): void =>
    hold(tracker, sideOf(source), isDown && sideOf(source) + 'Select');
  const interrupt = (): void => {
    if (isActive()) return;
    hands = [];
    tracker.holds = {};
    tracker.presses.push('Escape');
  };
  immersion.readHands = (frame, floor, time) => {
    const { session } = frame;
    // Doing this again changes nothing.
    session.onselectstart = event => select(event.inputSource, true);
    session.onselectend = event => select(event.inputSource);
    session.oninputsourceschange = event => {
      for (const source of event.removed) select(source);
    };
    session.onvisibilitychange = interrupt;
    session.addEventListener('end', interrupt);
    hands = SIDES.flatMap(side => {
      // A pointer that lasts for one pinch is listed after the hand that makes it.
      const source = [...session.inputSources].findLast(source => isActive() && sideOf(source) === side);
      const ray = source && frame.getPose(source.targetRaySpace, floor)?.transform;
      const pad = ray && source.gamepad;
      BUTTONS.forEach((name, index) => hold(tracker, side + name, pad?.buttons[index + 1]?.pressed && side + name));
      if (!ray) return [];
      const grip = (source.gripSpace && frame.getPose(source.gripSpace, floor)?.transform) ?? ray;
      immersion.seen![`${side}Ray`] = ray;
      immersion.seen![`${side}Grip`] = grip;
      return { side, grip: plainPose(grip, time), ray: plainPose(ray, time), stick: pad ? readStick(pad, 2) : ZERO };
    });
  };
  return input => {
    readButtons(tracker, input);
    if (immersion.seen?.head) {
      input.head = plainPose(immersion.seen.head);
      input.hands = hands;
      for (const { side, stick } of hands) if (side === 'left') input.move = add(input.move, stick);
    }
  };
};
