// A finger on the left half is a stick, centred where it landed. A finger on the right half drags the view.
// Buttons stack up from the bottom right corner, and appear at the first touch, so other players never see them.

import { add, subtract, type Vec, vec, ZERO } from '../math/vec.ts';
import { css } from '../tags.ts';
import { trackButtons } from './buttons.ts';
import type { Device } from './input.ts';

const FULL_PUSH_PIXELS = 50;
const RADIANS_PER_PIXEL = 0.008;

const placeOf = (event: PointerEvent): Vec => vec(event.clientX, 0, event.clientY);

/** `buttons` pairs a key code with the label of the button that stands for it. Any other finger is the button 'Touch'. */
export const touch = (buttons: [code: string, label: string][] = [['Space', 'Jump']]): Device => {
  const [setButton, readButtons] = trackButtons();
  // Each finger's handler gets where it has moved to, or nothing once it lifts.
  const fingers: Record<number, ((place?: Vec) => void) | undefined> = {};
  let stick: Vec = ZERO;
  let drag: Vec = ZERO;
  const pads = buttons.map(([, label], index) => {
    const pad = document.createElement('div');
    pad.textContent = label;
    pad.style.cssText = css`
      position: fixed; right: 4vmin; bottom: ${4 + index * 20}vmin; width: 18vmin; line-height: 18vmin;
      border-radius: 50%; text-align: center; background: #0006; color: #fff; user-select: none;`;
    return pad;
  });
  document.body.style.touchAction = 'none';

  addEventListener('pointerdown', event => {
    if (event.pointerType !== 'touch') return;
    // Otherwise the browser makes up a mouse click as well.
    event.preventDefault();
    if (!pads[0]?.parentNode) document.body.append(...pads);
    const button = buttons[pads.indexOf(event.target as HTMLDivElement)];
    const steers = event.clientX < innerWidth / 2;
    let anchor = placeOf(event);
    setButton(button?.[0] ?? 'Touch', true);
    fingers[event.pointerId] = place => {
      if (!place) setButton(button?.[0] ?? 'Touch', false);
      if (button) return;
      if (steers) stick = subtract(place ?? anchor, anchor);
      else if (place) {
        drag = add(drag, subtract(place, anchor));
        anchor = place;
      }
    };
  });
  addEventListener('pointermove', event => fingers[event.pointerId]?.(placeOf(event)));
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, event => {
      fingers[event.pointerId]?.();
      fingers[event.pointerId] = undefined;
    });
  }

  return input => {
    readButtons(input);
    input.move = add(input.move, stick, 1 / FULL_PUSH_PIXELS);
    input.lookYaw -= drag.x * RADIANS_PER_PIXEL;
    input.lookPitch -= drag.z * RADIANS_PER_PIXEL;
    drag = ZERO;
  };
};
