// The player's hands. Real input never reaches the game: all that it hears comes from `apply`, so a run depends on
// the list of inputs alone.

import type { Input } from '../protocol.ts';
import { createKeyboard } from './keyboard.ts';
import { defineGetter, listen, wrapMethod } from './patch.ts';
import { createPointer } from './pointer.ts';

const REAL_INPUT = [
  ...['keydown', 'keyup', 'keypress', 'click', 'auxclick', 'dblclick', 'contextmenu', 'wheel'],
  ...['down', 'up', 'move', 'over', 'out', 'enter', 'leave'].flatMap(action => [`mouse${action}`, `pointer${action}`]),
  ...['touchstart', 'touchmove', 'touchend', 'touchcancel', 'pointercancel', 'pointerrawupdate'],
  ...['gamepadconnected', 'gamepaddisconnected', 'pointerlockchange', 'pointerlockerror'],
  ...['blur', 'focus', 'visibilitychange', 'resize'],
];

export interface Devices {
  /** Returns false if the game prevented the default action. */
  apply: (input: Input) => boolean;
  /** Whether the player has yet done something that lets a page make sound. */
  hasGesture: () => boolean;
}

const standardGamepad = (axes: number[], buttons: number[], timestamp: number): object => ({
  id: 'pinch3d gamepad',
  index: 0,
  connected: true,
  mapping: 'standard',
  timestamp,
  axes: Array.from({ length: Math.max(4, axes.length) }, (_, index) => axes[index] ?? 0),
  buttons: Array.from({ length: Math.max(17, buttons.length) }, (_, index) => {
    const value = buttons[index] ?? 0;
    return { value, pressed: value > 0.1, touched: value > 0 };
  }),
  vibrationActuator: { playEffect: async () => 'complete', reset: async () => 'complete' },
});

/** `onRealEvent` is given when a person plays, and hears what the game is kept from hearing. */
export const installDevices = (touch: boolean, onRealEvent?: (event: Event) => void): Devices => {
  const keyboard = createKeyboard();
  const pointer = createPointer(keyboard.modifiers, !!onRealEvent);
  let gamepad: object | null = null;
  let focused = true;
  let gesture = false;

  for (const type of REAL_INPUT) {
    listen(type, (event: Event) => {
      const movesFocus = (type === 'focus' || type === 'blur') && event.target instanceof Element;
      if (!event.isTrusted || movesFocus) return;
      event.stopImmediatePropagation();
      onRealEvent?.(event);
    });
  }
  Navigator.prototype.getGamepads = () => [gamepad as Gamepad | null, null, null, null];
  Document.prototype.hasFocus = () => focused;
  defineGetter(Document.prototype, 'hidden', () => !focused);
  defineGetter(Document.prototype, 'visibilityState', () => (focused ? 'visible' : 'hidden'));
  defineGetter(Navigator.prototype, 'maxTouchPoints', () => (touch ? 5 : 0));
  defineGetter(window, 'devicePixelRatio', () => 1);
  if (touch && !('ontouchstart' in window)) Object.assign(window, { ontouchstart: null });
  // Either would change the size of the page, at no particular tick.
  wrapMethod(Element.prototype, 'requestFullscreen', async () => {});
  wrapMethod(Document.prototype, 'exitFullscreen', async () => {});

  const setGamepad = (next: object | null): void => {
    const [before, type] = [gamepad, next ? 'gamepadconnected' : 'gamepaddisconnected'];
    gamepad = next;
    if (!before !== !next) dispatchEvent(Object.assign(new Event(type), { gamepad: next ?? before }));
  };
  const setFocus = (type: 'blur' | 'focus'): void => {
    focused = type === 'focus';
    keyboard.releaseAll();
    if (!focused) pointer.unlock();
    dispatchEvent(new FocusEvent(type));
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  };

  const apply = (input: Input): boolean => {
    gesture ||= /keydown|mousedown|touchend/.test(input.type);
    switch (input.type) {
      case 'keydown':
      case 'keyup':
        if (input.type === 'keydown' && input.code === 'Escape' && document.pointerLockElement) {
          // The browser takes this key press for itself.
          pointer.unlock();
          return true;
        }
        return keyboard.send(input.type, input.code, input.key);
      case 'mousemove':
        return pointer.moveTo(input.x, input.y);
      case 'look':
        return pointer.look(input.x, input.y);
      case 'mousedown':
        return pointer.press(input.button);
      case 'mouseup':
        return pointer.release(input.button);
      case 'wheel':
        return pointer.wheel(input.x, input.y);
      case 'touchstart':
      case 'touchmove':
        return pointer.touch(input.type, input.id, { x: input.x, y: input.y });
      case 'touchend':
        return pointer.touch(input.type, input.id);
      case 'gamepad':
        setGamepad(standardGamepad(input.axes, input.buttons, performance.now()));
        break;
      case 'unplug':
        setGamepad(null);
        break;
      case 'unlock':
        pointer.unlock();
        break;
      case 'blur':
      case 'focus':
        setFocus(input.type);
    }
    return true;
  };
  return { apply, hasGesture: () => gesture };
};
