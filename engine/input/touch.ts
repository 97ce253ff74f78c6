// A finger on the left half is a stick, centred where it landed. Any finger on the right half or on a button drags the view.
// Buttons appear at the first touch, so other players never see them.

import { add, subtract, type Vec, vec, ZERO } from '../math/vec.ts';
import { css } from '../tags.ts';
import { hold, readButtons, touchListeners, trackButtons } from './buttons.ts';
import { type Device, limit, look } from './input.ts';

const FULL_PUSH_PIXELS = 50;
const RADIANS_PER_PIXEL = 0.008;
/** A player who has left the screen alone for this long is no longer hammering it. */
const REST_TICKS = 30;

const DISC = css`
  position: fixed; width: 18vmin; height: 18vmin; line-height: 18vmin;
  border-radius: 50%; text-align: center; background: #6668; color: #fff;`;

interface Finger {
  id: number;
  steers: boolean;
  start: Vec;
  place: Vec;
}

/** Whether the player's main pointer is a finger, as on a phone or a tablet. It is for choosing the words of a hint. */
export const isTouchScreen = (): boolean => matchMedia('(pointer:coarse)').matches;

const placeOf = (event: PointerEvent): Vec => vec(event.clientX, 0, event.clientY);

/** Pause and mute keep to the top right corner, away from the thumbs. The others zigzag up from the bottom right. */
const usualPlace = (code: string, index: number): string =>
  code === 'KeyP'
    ? css`inset: 0 0 auto auto; scale: 0.7;`
    : code === 'KeyM'
      ? css`inset: 15vmin 0 auto auto; scale: 0.7;`
      : css`inset: auto ${4 + (index % 2) * 20}vmin ${4 + index * 11}vmin auto;`;

/**
 * Each button is the key code that it stands for, a label, and optionally CSS that places it instead of the usual layout:
 * `['KeyF', 'Fire', 'inset: auto auto 40vmin 4vmin']`. The default buttons are Jump (Space) and Pause (P).
 * Any other finger is the button 'Touch', and also presses 'Tap' if the screen was left alone for half a second.
 */
export const touch = (
  buttons: [code: string, label: string, style?: string][] = [
    ['Space', 'Jump'],
    ['KeyP', 'Pause'],
  ],
): Device => {
  const tracker = trackButtons();
  let fingers: Finger[] = [];
  let drag: Vec = ZERO;
  let ticksUntilRested = 0;
  const stick = document.createElement('div');
  const pads = buttons.map(([code, label, style], index) => {
    const pad = document.createElement('div');
    pad.textContent = label;
    pad.style.cssText = DISC + (style ?? usualPlace(code, index));
    return pad;
  });
  // Safari knows only the prefixed names, which the other browsers take too.
  document.documentElement.style.cssText += css`touch-action: none; -webkit-user-select: none; -webkit-touch-callout: none;`;

  addEventListener('pointerdown', event => {
    if (event.pointerType !== 'touch') return;
    // Otherwise the browser makes up a mouse click as well.
    event.preventDefault();
    if (!stick.parentNode) {
      document.body.append(stick, ...pads);
      addEventListener('contextmenu', event => event.preventDefault());
    }
    const button = buttons[pads.indexOf(event.target as HTMLDivElement)];
    hold(tracker, event.pointerId, button?.[0] ?? 'Touch');
    for (const listener of touchListeners) if (button) listener(button[0]);
    fingers.push({
      id: event.pointerId,
      steers: !button && event.clientX < innerWidth / 2,
      start: placeOf(event),
      place: placeOf(event),
    });
  });
  addEventListener('pointermove', event => {
    for (const finger of fingers) {
      if (finger.id === event.pointerId) {
        if (!finger.steers) drag = add(drag, subtract(placeOf(event), finger.place));
        finger.place = placeOf(event);
      }
    }
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, event => {
      hold(tracker, event.pointerId);
      fingers = fingers.filter(finger => finger.id !== event.pointerId);
    });
  }
  addEventListener('blur', () => (fingers = []));

  return input => {
    readButtons(tracker, input);
    input.pressed.Tap = ticksUntilRested-- <= 0 && input.pressed.Touch;
    if (input.pressed.Touch || fingers[0]) ticksUntilRested = REST_TICKS;

    // The finger that has been on the left half longest has the stick.
    const thumb = fingers.find(finger => finger.steers);
    stick.style.cssText = '';
    if (thumb) {
      const push = limit(subtract(thumb.place, thumb.start), FULL_PUSH_PIXELS);
      input.move = add(input.move, push, 1 / FULL_PUSH_PIXELS);
      // The disc is the knob, and its shadow is the base.
      stick.style.cssText =
        DISC +
        css`
          pointer-events: none; inset: ${thumb.start.z + push.z}px ${thumb.start.x + push.x}px; margin: -9vmin;
          box-shadow: ${-push.x}px ${-push.z}px 0 9vmin #8884; background: #fff8;`;
    }
    look(input, drag, RADIANS_PER_PIXEL);
    drag = ZERO;
  };
};
