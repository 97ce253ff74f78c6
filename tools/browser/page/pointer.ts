// The mouse, fingers and pointer lock. Each input becomes the run of events that a browser would send for it, aimed
// at the element under the pointer.

import { defineGetter, wrapMethod } from './patch.ts';

interface Point {
  x: number;
  y: number;
}

interface Finger extends Point {
  target: Element;
  /** Whether lifting it still counts as a click. */
  isTap: boolean;
  actsAsMouse?: boolean;
  start: Point;
}

export interface Pointer {
  moveTo: (x: number, y: number) => boolean;
  look: (x: number, y: number) => boolean;
  press: (button: number) => boolean;
  release: (button: number) => boolean;
  wheel: (x: number, y: number) => boolean;
  touch: (type: 'touchstart' | 'touchmove' | 'touchend', id: number, at?: Point) => boolean;
  unlock: () => void;
}

const MOUSE_ID = 1;
const TAP_SLOP = 10;
const BUTTON_BITS = [1, 4, 2, 8, 16];
const POINTER_EVENTS = { touchstart: 'pointerdown', touchmove: 'pointermove', touchend: 'pointerup' };

const elementAt = ({ x, y }: Point): Element => document.elementFromPoint(x, y) ?? document.documentElement;

/** Desktop browsers may lack `Touch` and `TouchEvent`, so these are plain objects of the same shape. */
const touchList = (fingers: [number, Finger][]): object[] => {
  const list = fingers.map(([identifier, { x, y, target }]) => {
    const page = { pageX: x + scrollX, pageY: y + scrollY };
    return { identifier, target, clientX: x, clientY: y, screenX: x, screenY: y, ...page, force: 1 };
  });
  return Object.assign(list, { item: (index: number) => list[index] });
};

/** With `live`, a person is playing, so pointer lock is also asked of the real browser. */
export const createPointer = (modifiers: () => EventModifierInit, live: boolean): Pointer => {
  const mouse = { x: 0, y: 0 };
  const fingers = new Map<number, Finger>();
  const captures = new Map<number, Element>();
  let buttons = 0;
  let locked: Element | null = null;
  let hovered: Element | undefined;
  let pressed: Element | undefined;

  const setLock = (element: Element | null): void => {
    if (locked === element) return;
    locked = element;
    queueMicrotask(() => document.dispatchEvent(new Event('pointerlockchange', { bubbles: true })));
  };
  defineGetter(Document.prototype, 'pointerLockElement', () => locked);
  wrapMethod(Element.prototype, 'requestPointerLock', async (original, element, args) => {
    if (live) original.apply(element, args)?.catch(() => {});
    setLock(element);
  });
  wrapMethod(Document.prototype, 'exitPointerLock', (original, self) => {
    if (live) original.call(self);
    setLock(null);
  });
  wrapMethod(Element.prototype, 'setPointerCapture', (_, element, [id]) => void captures.set(id, element));
  wrapMethod(Element.prototype, 'releasePointerCapture', (_, _element, [id]) => void captures.delete(id));
  wrapMethod(Element.prototype, 'hasPointerCapture', (_, element, [id]) => captures.get(id) === element);

  const describe = ({ x, y }: Point): MouseEventInit => {
    const position = { clientX: x, clientY: y, screenX: x, screenY: y };
    return { bubbles: true, cancelable: true, view: window, buttons, ...position, ...modifiers() };
  };
  const send = (target: Element, type: string, at: Point, extra: PointerEventInit = {}): boolean => {
    const init = { ...describe(at), pointerId: MOUSE_ID, pointerType: 'mouse', isPrimary: true, ...extra };
    const event = type.startsWith('mouse') ? new MouseEvent(type, init) : new PointerEvent(type, init);
    const { left, top } = target.getBoundingClientRect();
    // Firefox works these out only for real events.
    const derived = { offsetX: at.x - left, offsetY: at.y - top, movementX: 0, movementY: 0 };
    for (const [name, value] of Object.entries(derived)) {
      Object.defineProperty(event, name, { value: extra[name as 'movementX'] ?? value });
    }
    return target.dispatchEvent(event);
  };
  const mouseTarget = (): Element => locked ?? captures.get(MOUSE_ID) ?? elementAt(mouse);
  const sendBoth = (target: Element, action: string, extra?: PointerEventInit): boolean => {
    const allowed = send(target, `pointer${action}`, mouse, extra);
    return send(target, `mouse${action}`, mouse, extra) && allowed;
  };

  const look: Pointer['look'] = (movementX, movementY) => {
    const target = mouseTarget();
    if (target !== hovered) {
      if (hovered) sendBoth(hovered, 'out');
      if (hovered && !hovered.contains(target)) sendBoth(hovered, 'leave', { bubbles: false });
      sendBoth(target, 'over');
      if (!target.contains(hovered ?? null)) sendBoth(target, 'enter', { bubbles: false });
      hovered = target;
    }
    return sendBoth(target, 'move', { movementX, movementY });
  };

  const touch: Pointer['touch'] = (type, id, at) => {
    if (type === 'touchstart' && at) fingers.set(id, { ...at, start: at, target: elementAt(at), isTap: !fingers.size });
    const finger = fingers.get(id);
    if (!finger) return true;
    const { x, y } = at ?? finger;
    const movement = { movementX: x - finger.x, movementY: y - finger.y };
    Object.assign(finger, { x, y });
    finger.isTap &&= Math.hypot(x - finger.start.x, y - finger.start.y) < TAP_SLOP;
    const [first] = fingers.keys();
    const down = Number(type !== 'touchend');
    const pointer = { pointerId: MOUSE_ID + 1 + id, pointerType: 'touch', isPrimary: first === id, buttons: down };
    if (!down) fingers.delete(id);
    const wanted = send(finger.target, POINTER_EVENTS[type], finger, { ...pointer, ...movement, pressure: down / 2 });
    // Cancelling pointerdown stops the mouse events that a tap makes up, but not its click.
    if (type === 'touchstart') finger.actsAsMouse = wanted;
    const event = Object.assign(new UIEvent(type, { bubbles: true, cancelable: true }), {
      touches: touchList([...fingers]),
      targetTouches: touchList([...fingers].filter(([, other]) => other.target === finger.target)),
      changedTouches: touchList([[id, finger]]),
    });
    const allowed = finger.target.dispatchEvent(event);
    finger.isTap &&= allowed;
    if (!down && finger.isTap) {
      for (const name of [...(finger.actsAsMouse ? ['mousedown', 'mouseup'] : []), 'click'])
        send(finger.target, name, finger, pointer);
    }
    return allowed;
  };

  return {
    look,
    touch,
    moveTo: (x, y) => {
      const movement = [x - mouse.x, y - mouse.y] as const;
      Object.assign(mouse, { x, y });
      return look(...movement);
    },
    press: button => {
      const isFirst = !buttons;
      buttons |= BUTTON_BITS[button];
      pressed = mouseTarget();
      // A second button is a move, not a new pointer.
      send(pressed, isFirst ? 'pointerdown' : 'pointermove', mouse, { button });
      const allowed = send(pressed, 'mousedown', mouse, { button, detail: 1 });
      if (allowed) pressed.closest<HTMLElement>('button, input, select, textarea, [tabindex]')?.focus();
      if (button === 2) send(pressed, 'contextmenu', mouse, { button });
      return allowed;
    },
    release: button => {
      buttons &= ~BUTTON_BITS[button];
      const target = mouseTarget();
      send(target, buttons ? 'pointermove' : 'pointerup', mouse, { button });
      const allowed = send(target, 'mouseup', mouse, { button, detail: 1 });
      if (!buttons) captures.delete(MOUSE_ID);
      let clicked = pressed ?? null;
      while (clicked && !clicked.contains(target)) clicked = clicked.parentElement;
      if (clicked) send(clicked, button ? 'auxclick' : 'click', mouse, { button, detail: 1 });
      return allowed;
    },
    wheel: (deltaX, deltaY) =>
      mouseTarget().dispatchEvent(new WheelEvent('wheel', { ...describe(mouse), deltaX, deltaY })),
    unlock: () => setLock(null),
  };
};
