// The simulation steps 60 times a second on any screen, and frames are drawn between steps.

import { immersion } from '../xr/immersion.ts';

/** No frame simulates more than this, so a hidden tab or a slow machine loses time instead of catching up in a burst. */
const LONGEST_FRAME_MS = 100;
const TICKS_PER_MS = 0.06;

/** Calls `step` once a tick, then `draw` with how far the frame lies past the last tick, from 0 to 1. */
export const startLoop = (step: () => void, draw: (blend: number) => void): void => {
  let lastTime: number | undefined;
  // The first frame owes a tick, so that there is something to draw.
  let owed = 1;
  const advance = (time: number): void => {
    // In some browsers a session's clock starts again from zero.
    if (immersion.session && time < lastTime!) lastTime = time;
    owed += Math.min(time - (lastTime ?? time), LONGEST_FRAME_MS) * TICKS_PER_MS;
    lastTime = time;
    for (; owed >= 1; owed--) step();
    draw(owed);
  };
  immersion.advance = advance;
  const frame = (time: number): void => {
    // A headset has frames of its own, and the window's may or may not go on beside them.
    if (!immersion.session) advance(time);
    // Asking last means that an error stops the game, where asking first would repeat it on every frame.
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
};
