import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { type Device, readInput } from '../input/input.ts';
import { lookOptions, soundOptions } from './options.ts';
import { createBest } from './saves.ts';

let stored: Record<string, string>;
beforeEach(() => {
  stored = {};
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored[key] ?? null,
    setItem: (key: string, value: string) => (stored[key] = value),
  });
  vi.stubGlobal('document', {
    createElement: () => {
      const element = { append: () => {}, onclick: () => {}, click: () => element.onclick() };
      return element;
    },
  });
});
afterEach(() => vi.unstubAllGlobals());

const visit = () => {
  const pressed = { KeyM: false };
  const devices: Device[] = [input => Object.assign(input, { lookYaw: 2, lookPitch: 4, pressed })];
  const fader = { gain: { value: 1 } } as GainNode;
  const buttons = [...soundOptions('test', devices, fader), ...lookOptions('test', devices)];
  const tick = () => {
    const { lookYaw, lookPitch } = readInput(devices);
    return [fader.gain.value, lookYaw, lookPitch];
  };
  return { buttons, pressed, tick };
};

test('options apply at once and on the next visit, and M mutes without losing the volume', () => {
  const { buttons, tick } = visit();
  expect(tick()).toEqual([1, 2, 4]);
  for (const index of [0, 0, 2, 3]) buttons[index].click();
  expect(tick()).toEqual([0.25, 3, -6]);
  const next = visit();
  expect(next.buttons.map(button => button.textContent)).toEqual([
    'Volume: 50%',
    'Mute: off',
    'Look: 150%',
    'Invert: on',
  ]);
  next.pressed.KeyM = true;
  expect([next.tick(), next.tick()]).toEqual([
    [0, 3, -6],
    [0.25, 3, -6],
  ]);
});

test('options survive a damaged save and blocked storage', () => {
  stored = { 'test:Volume': '9', 'test:Look': '1.5', 'test:Mute': '"yes"' };
  expect(visit().tick()).toEqual([1, 2, 4]);
  vi.stubGlobal('localStorage', undefined);
  const { buttons, tick } = visit();
  buttons[1].click();
  expect(tick()).toEqual([0, 2, 4]);
});

test('a best carries on from a saved number, in either direction, and 0 is no record', () => {
  stored['test:time'] = '83.5';
  const time = createBest('test:time');
  expect([time(), time(90), time(0), time(70), stored['test:time']]).toEqual([83.5, 83.5, 83.5, 70, '70']);
  const score = createBest('test:score', Math.max);
  expect([score(), score(5), score(3), score(8)]).toEqual([0, 5, 5, 8]);
  expect(createBest('test:first')(12)).toBe(12);
});
