import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { length, vec } from '../math/vec.ts';
import { gamepad, rumble } from './gamepad.ts';
import { readInput } from './input.ts';
import { autoPause, keyboard, keyLook } from './keyboard.ts';
import { mouseButtons, mouseLook } from './mouse.ts';

let page;
const send = (type, fields, target = page) => {
  const event = Object.assign(new Event(type, { cancelable: true }), fields);
  target.dispatchEvent(event);
  return event;
};
const plugIn = (...pads) =>
  vi.stubGlobal('navigator', { getGamepads: () => pads.map((pad, index) => pad && { ...pad, index }) });
const pad = (axes, down = [], mapping = 'standard') => ({
  axes,
  mapping,
  buttons: Array.from({ length: 10 }, (_, button) => ({ pressed: down.includes(button) })),
});

beforeEach(() => {
  page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('document', new EventTarget());
});
afterEach(() => vi.unstubAllGlobals());

describe('keyboard', () => {
  test('binds by place, so AZERTY steers alike, and diagonals are no faster', () => {
    const devices = [keyboard()];
    send('keydown', { code: 'KeyW', key: 'z' });
    expect(readInput(devices).move).toEqual(vec(0, 0, -1));
    send('keydown', { code: 'ArrowRight' });
    expect(length(readInput(devices).move)).toBeCloseTo(1);
  });

  test('a tap between two ticks is seen exactly once', () => {
    const devices = [keyboard()];
    send('keydown', { code: 'Space' });
    send('keyup', { code: 'Space' });
    const seen = [readInput(devices), readInput(devices)];
    expect(seen.map(input => [!!input.pressed.Space, !!input.held.Space])).toEqual([
      [true, true],
      [false, false],
    ]);
  });

  test('auto-repeat is no new press, and blur lets go of everything', () => {
    const devices = [keyboard()];
    send('keydown', { code: 'KeyD' });
    readInput(devices);
    send('keydown', { code: 'KeyD', repeat: true });
    expect(readInput(devices).pressed.KeyD).toBeFalsy();
    send('blur');
    expect(readInput(devices).move.x).toBe(0);
  });

  test('letting go of Cmd releases the keys whose release macOS kept back, and no pad button', () => {
    const devices = [keyboard(), gamepad()];
    plugIn(pad([0, 0, 0, 0], [0]));
    send('keydown', { code: 'KeyD', key: 'd' });
    send('keydown', { code: 'MetaRight', key: 'Meta' });
    expect(readInput(devices).move.x).toBe(1);
    send('keyup', { code: 'MetaRight', key: 'Meta' });
    const { move, held } = readInput(devices);
    expect([move.x, held]).toEqual([0, { Space: true }]);
  });

  test('keeps arrows and space from scrolling, and leaves other keys to the browser', () => {
    keyboard();
    expect(['ArrowUp', 'Space', 'F5'].map(code => send('keydown', { code }).defaultPrevented)).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe('mouse', () => {
  test('looks only while locked or dragging, and clamps a huge movement', () => {
    const devices = [mouseLook(new EventTarget())];
    send('mousemove', { movementX: 50, movementY: 0, buttons: 0 });
    expect(readInput(devices).lookYaw).toBe(0);
    send('mousemove', { movementX: 100, movementY: -10, buttons: 1 });
    expect(readInput(devices)).toMatchObject({ lookYaw: -0.3, lookPitch: 0.03 });
    document.pointerLockElement = {};
    send('mousemove', { movementX: 900, movementY: 0 });
    send('mousemove', { movementX: -100, movementY: 0 });
    expect(readInput(devices).lookYaw).toBeCloseTo(-0.9 + 0.3);
  });

  test('a refused lock is no error, and the next click asks again', async () => {
    let asked = 0;
    const canvas = Object.assign(new EventTarget(), {
      requestPointerLock: () => Promise.reject(new Error(`refusal ${++asked}`)),
    });
    mouseLook(canvas);
    send('pointerup', { pointerType: 'mouse', button: 0 }, canvas);
    send('pointerup', { pointerType: 'mouse', button: 0 }, canvas);
    // An unhandled rejection would fail the run by now.
    await new Promise(resolve => setTimeout(resolve));
    expect(asked).toBe(2);
  });

  test('only the main button of a mouse asks for the lock', () => {
    const canvas = Object.assign(new EventTarget(), { requestPointerLock: vi.fn() });
    mouseLook(canvas);
    for (const pointerType of ['touch', 'pen']) send('pointerup', { pointerType, button: 0 }, canvas);
    send('pointerup', { pointerType: 'mouse', button: 2 }, canvas);
    // Safari has called a finger's click a mouse's.
    send('click', { pointerType: 'mouse', button: 0 }, canvas);
    expect(canvas.requestPointerLock).not.toHaveBeenCalled();
  });

  test.each([
    ['lock lose', 1],
    ['lock', 0],
    ['lock lose lock lose', 2],
    ['lock lose wait', 1],
    ['escape escape', 2],
  ])('"%s" presses Esc %i times', (steps, expected) => {
    const devices = [keyboard(), autoPause(), mouseLook(new EventTarget())];
    const setLock = element => {
      document.pointerLockElement = element;
      send('pointerlockchange', {}, document);
    };
    let presses = 0;
    const tick = () => (presses += Number(!!readInput(devices).pressed.Escape));
    const actions = {
      lock: () => setLock({}),
      lose: () => setLock(null),
      escape: () => ['keydown', 'keyup'].map(type => send(type, { code: 'Escape' })),
      wait: () => Array.from({ length: 10 }, tick),
    };
    for (const step of steps.split(' ')) {
      actions[step]();
      tick();
    }
    expect(presses).toBe(expected);
  });

  test('buttons are named like keys', () => {
    const devices = [mouseButtons()];
    send('mousedown', { button: 2 });
    expect(readInput(devices).pressed.Mouse2).toBe(true);
  });
});

describe('gamepad', () => {
  test('survives a frame that forbids it', () => {
    vi.stubGlobal('navigator', {
      getGamepads: () => {
        throw new Error('SecurityError');
      },
    });
    expect(length(readInput([gamepad()]).move)).toBe(0);
  });

  test('skips null slots, and does not drift on a loose stick or on triggers resting at -1', () => {
    const devices = [gamepad()];
    plugIn(null, pad([0.1, -0.12, -1, 0, 0, -1], [], ''));
    expect(readInput(devices)).toMatchObject({ move: vec(0, 0, 0), lookYaw: 0, lookPitch: 0 });
    plugIn(null, pad([0.6, 0, 1, 0]));
    expect(readInput(devices).move.x).toBeCloseTo(0.5);
    expect(readInput(devices).lookYaw).toBeLessThan(0);
  });

  test('a key that buttons and pads share goes down with the first, and up with the last', () => {
    const devices = [gamepad({ 0: 'Space', 1: 'Space' })];
    const seen = [
      [[0], []],
      [[0], []],
      [[0, 1], []],
      [[1], [1]],
      [[], [1]],
      [[], []],
      [[], [0]],
    ].map(downs => {
      plugIn(...downs.map(down => pad([0, 0, 0, 0], down)));
      const { pressed, held } = readInput(devices);
      return pressed.Space ? 'pressed' : held.Space ? 'held' : 'up';
    });
    expect(seen).toEqual(['pressed', 'held', 'held', 'held', 'held', 'up', 'pressed']);
  });

  test.each([
    ['an idle device', pad([0, 0], [], '')],
    ['a device with no axes', pad([], [], '')],
    ['pedals at rest', pad([-1, -1], [], '')],
    ['an idle pad', pad([0, 0, 0, 0])],
  ])('a pad steers before or after %s', (_, other) => {
    for (const pads of [
      [other, pad([1, 0, 0, 0])],
      [pad([1, 0, 0, 0]), other],
    ]) {
      plugIn(...pads);
      expect(readInput([gamepad()]).move).toEqual(vec(1, 0, 0));
    }
  });

  test('a pad outside the standard layout steers fully left once its stick has been seen elsewhere', () => {
    const devices = [gamepad()];
    const seen = [-1, 0, -1].map(x => {
      plugIn(pad([0, 0, 0, 0]), pad([x, 0], [], ''));
      return readInput(devices).move.x;
    });
    expect(seen).toEqual([0, 0, -1]);
  });

  test('a button acts as its key, without hiding the real key, and is let go when unplugged', () => {
    const devices = [keyboard(), gamepad({ 0: 'Space', 9: 'Enter' })];
    plugIn(pad([0, 0, 0, 0], [9]));
    send('keydown', { code: 'Space' });
    expect(readInput(devices).pressed).toMatchObject({ Enter: true, Space: true });
    expect(readInput(devices).pressed.Enter).toBeFalsy();
    plugIn(null);
    expect(readInput(devices).held.Enter).toBeFalsy();
  });
});

test('keys turn the view, and leaving the window presses Esc once', () => {
  const devices = [keyboard(), keyLook(), autoPause()];
  send('keydown', { code: 'KeyQ' });
  expect(readInput(devices).lookYaw).toBeGreaterThan(0);
  send('blur');
  const seen = [readInput(devices), readInput(devices)];
  expect(seen.map(input => [input.lookYaw, !!input.pressed.Escape])).toEqual([
    [0, true],
    [0, false],
  ]);
});

test('rumble reaches a pad that can shake, and spares one that cannot', () => {
  plugIn(null, pad([]));
  rumble(1);
  const playEffect = vi.fn(() => Promise.reject(new Error('busy')));
  plugIn(pad([]), { ...pad([]), vibrationActuator: { playEffect } });
  rumble(0.5, 0.25);
  expect(playEffect.mock.calls).toEqual([['dual-rumble', { duration: 500, strongMagnitude: 0.25 }]]);
});
