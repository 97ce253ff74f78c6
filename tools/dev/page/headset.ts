// The emulated headset in a development server, worn with the mouse and keys. The hands are carried along with the head.
// During a session the game hears no key and no mouse, as in a real headset.

import { rotate, rotationOf } from '../../../engine/math/rotation.ts';
import { add, rotateY, vec } from '../../../engine/math/vec.ts';
import { installEmulator } from '../../browser/headset/emulator.ts';
import { HANDS, type HEADSET_BUTTONS, type HeadsetHand, REST } from '../../browser/protocol.ts';
import { element, factRows } from '../../shared/dom.ts';
import { say, show } from './layer.ts';

type Buttons = Record<(typeof HEADSET_BUTTONS)[number], string>;

/** `stick` is up, left, down and right. */
const KEYS: Record<HeadsetHand, { moves: string; stick: string[]; buttons: Buttons }> = {
  left: {
    moves: 'KeyQ',
    stick: ['KeyW', 'KeyA', 'KeyS', 'KeyD'],
    buttons: { trigger: 'KeyZ', squeeze: 'KeyX', stick: 'KeyF', a: 'KeyC', b: 'KeyV' },
  },
  right: {
    moves: 'KeyE',
    stick: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
    buttons: { trigger: 'Mouse0', squeeze: 'Mouse2', stick: 'KeyG', a: 'KeyB', b: 'KeyN' },
  },
};
const LEGEND = {
  'Click, then mouse': 'Turn the head',
  'I J K L, U O': 'Walk, duck, rise',
  'Hold Q or E': 'Mouse moves that hand',
  '… with Shift': 'Mouse aims it',
  Wheel: 'Reach out or in',
  Space: 'Swing and let go',
  'W A S D, arrows': 'Left and right stick',
  'Z, left button': 'Triggers',
  'X, right button': 'Grips',
  'C V, B N': 'X Y, A B',
  'F, G': 'Press the sticks',
  'H, T': 'Bare hands, lose left',
  'R, Backspace': 'Reset, leave',
  M: 'Hide this',
};
const HEARD = [
  ...['keydown', 'keyup', 'click', 'contextmenu', 'wheel', 'pointerlockchange'],
  ...['down', 'up', 'move'].flatMap(action => [`mouse${action}`, `pointer${action}`]),
];
const [RADIANS_PER_PIXEL, METRES_PER_PIXEL, METRES_PER_NOTCH, METRES_PER_MS] = [0.003, 0.002, 0.05, 0.0015];
const LONGEST_FRAME_MS = 100;
/** A mouse cannot throw, so a key does: a little above where the hand points, with a follow-through after it lets go. */
const SWING = { metresPerMs: 0.005, lift: 0.2, releaseMs: 120, endMs: 300 };

/** The head is in the room, and each hand is relative to the head. */
const atRest = () => {
  const fromHead = (hand: HeadsetHand) => ({ ...REST[hand], y: REST[hand].y - REST.head.y });
  return { head: { ...REST.head }, left: fromHead('left'), right: fromHead('right'), isBare: false, isLost: false };
};

export const install = (): void => {
  const held = new Set<string>();
  /** Pressed since the last frame, so that a quick tap is not missed. */
  const tapped = new Set<string>();
  const legend = element('section', {}, element('dl', {}, ...factRows(LEGEND)));
  legend.style.cssText = 'inset: auto auto 12px 12px; width: 290px; font-size: 12px; pointer-events: none';
  let body = atRest();
  let lastFrame = 0;
  let swing: { hand: HeadsetHand; ms: number } | undefined;

  const axis = (less: string, more: string): number => Number(held.has(more)) - Number(held.has(less));
  const onFrame = (): void => {
    const { head, isBare, isLost } = body;
    const frameMs = Math.min(performance.now() - lastFrame, LONGEST_FRAME_MS);
    const stride = frameMs * METRES_PER_MS;
    lastFrame = performance.now();
    if (swing) {
      const { trigger, squeeze } = KEYS[swing.hand].buttons;
      swing.ms += frameMs;
      if (swing.ms > SWING.releaseMs) for (const code of [trigger, squeeze]) held.delete(code);
      if (swing.ms > SWING.endMs) swing = undefined;
    }
    const step = vec(axis('KeyJ', 'KeyL') * stride, axis('KeyU', 'KeyO') * stride, axis('KeyI', 'KeyK') * stride);
    Object.assign(head, add(head, rotateY(step, head.yaw)));
    apply({ type: 'xrpose', part: 'head', ...head });
    for (const hand of HANDS) {
      const { stick, buttons } = KEYS[hand];
      const place = add(head, rotate(body[hand], rotationOf(head)));
      const [yaw, pitch] = [head.yaw + body[hand].yaw, head.pitch + body[hand].pitch];
      const swung = vec(0, 0, swing?.hand === hand ? -swing.ms * SWING.metresPerMs : 0);
      apply({
        type: 'xrpose',
        part: hand,
        ...add(place, rotate(swung, rotationOf({ yaw, pitch: pitch + SWING.lift }))),
        yaw,
        pitch,
      });
      apply({ type: 'xrconnect', hand, as: isLost && hand === 'left' ? 'none' : isBare ? 'hand' : 'controller' });
      apply({ type: 'xrstick', hand, x: axis(stick[1], stick[3]), y: axis(stick[0], stick[2]) });
      for (const [button, code] of Object.entries(buttons) as [keyof Buttons, string][]) {
        apply({ type: 'xrbutton', hand, button, value: Number(held.has(code) || tapped.has(code)) });
      }
    }
    tapped.clear();
    if (!legend.isConnected) show(legend);
  };
  const onEnd = (): void => {
    held.clear();
    legend.remove();
    document.exitPointerLock();
  };
  const isActivated = (): boolean => navigator.userActivation?.isActive ?? true;
  const { apply, status } = installEmulator({ rate: 60, isLive: true, isActivated, onFrame, onEnd });

  const commands: Record<string, () => unknown> = {
    Space: () => (swing = { hand: chosenHands()[0] ?? 'right', ms: 0 }),
    KeyH: () => (body.isBare = !body.isBare),
    KeyT: () => (body.isLost = !body.isLost),
    KeyR: () => (body = atRest()),
    KeyM: () => (legend.hidden = !legend.hidden),
    Backspace: () => apply({ type: 'xrsession', state: 'ended' }),
  };
  const chosenHands = (): HeadsetHand[] => HANDS.filter(hand => held.has(KEYS[hand].moves));
  const moveMouse = ({ movementX: across, movementY: down, shiftKey }: MouseEvent): void => {
    const hands = chosenHands().map(hand => body[hand]);
    for (const part of hands.length ? hands : [body.head]) {
      if (hands.length && !shiftKey)
        Object.assign(part, add(part, vec(across * METRES_PER_PIXEL, -down * METRES_PER_PIXEL, 0)));
      else {
        part.yaw -= across * RADIANS_PER_PIXEL;
        part.pitch = Math.max(-Math.PI / 2, Math.min(part.pitch - down * RADIANS_PER_PIXEL, Math.PI / 2));
      }
    }
  };
  const press = (code: string, isRepeat: boolean): void => {
    // A key that repeats must not close a hand that a swing has opened.
    if (isRepeat) return;
    commands[code]?.();
    if (status().inSession) for (const set of [held, tapped]) set.add(code);
  };
  const hear = (event: Event): void => {
    const { type, code, button, deltaY, ctrlKey, metaKey, repeat } = event as KeyboardEvent & WheelEvent;
    // The browser's and the overlay's keys stay theirs.
    if (!status().inSession || (type === 'keydown' && (ctrlKey || metaKey || /^(F\d|Digit)/.test(code)))) return;
    if ((event.target as Element).localName === 'pinch3d-overlay') return;
    event.stopImmediatePropagation();
    // Cancelling a pointer event would cancel the mouse event that follows it.
    if (!type.startsWith('pointer')) event.preventDefault();
    const isLocked = !!document.pointerLockElement;
    if (type === 'keydown' || (type === 'mousedown' && isLocked)) press(code ?? `Mouse${button}`, repeat);
    else if (type === 'keyup' || type === 'mouseup') held.delete(code ?? `Mouse${button}`);
    else if (type === 'mousedown') document.documentElement.requestPointerLock()?.catch(() => {});
    else if (type === 'mousemove' && isLocked) moveMouse(event as MouseEvent);
    else if (type === 'wheel') body[chosenHands()[0] ?? 'right'].z += Math.sign(deltaY) * METRES_PER_NOTCH;
  };
  for (const type of HEARD) addEventListener(type, hear, { capture: true, passive: false });
  addEventListener('blur', () => held.clear());
  addEventListener('load', () => say("A headset is emulated. Press the game's button to enter it.", 4));
};
