import { trackButtons } from './buttons.ts';
import type { Device } from './input.ts';

/** Browsers sometimes report one enormous movement as the pointer locks. No hand moves this far in one event. */
const GLITCH_PIXELS = 300;

/** Turns the view. A click locks the pointer to `target`; where the browser refuses, dragging works. */
export const mouseLook = (target: HTMLElement, radiansPerPixel = 0.003): Device => {
  let yaw = 0;
  let pitch = 0;
  // Chromium refuses for a moment after Esc, and the next click simply asks again. Older browsers return no promise.
  target.addEventListener('click', () => target.requestPointerLock?.()?.catch(() => {}));
  addEventListener('mousemove', event => {
    if (
      (document.pointerLockElement || event.buttons) &&
      Math.hypot(event.movementX, event.movementY) < GLITCH_PIXELS
    ) {
      yaw -= event.movementX * radiansPerPixel;
      pitch -= event.movementY * radiansPerPixel;
    }
  });
  return input => {
    input.lookYaw += yaw;
    input.lookPitch += pitch;
    yaw = pitch = 0;
  };
};

/** The left, middle and right buttons, as 'Mouse0', 'Mouse1' and 'Mouse2'. */
export const mouseButtons = (): Device => {
  const [setButton, readButtons] = trackButtons();
  addEventListener('mousedown', event => setButton('Mouse' + event.button, true));
  addEventListener('mouseup', event => setButton('Mouse' + event.button, false));
  addEventListener('contextmenu', event => event.preventDefault());
  return readButtons;
};
