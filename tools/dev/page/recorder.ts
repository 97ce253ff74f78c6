// The input recorder. A recording starts at tick 0, so starting one reloads the page. The game then runs on the test
// driver's clock and hears only the inputs that are written down, which is why a replay is the same run.

import { TICK_MS } from '../../browser/page/clock.ts';
import { real } from '../../browser/page/patch.ts';
import { installSimulation } from '../../browser/page/simulation.ts';
import type { Input, Recording } from '../../browser/protocol.ts';
import { post, say } from './layer.ts';

const WANTED = 'pinch3d:record';
const UNSAVED = 'pinch3d:unsaved-recording';
const LONGEST_FRAME_MS = 100;

export interface Recorder {
  isRecording: () => boolean;
  toggle: () => void;
}

const inputsOf = (event: Event): Input[] => {
  const { type } = event;
  if (event instanceof KeyboardEvent) {
    const isKey = (type === 'keydown' || type === 'keyup') && /^[A-Z]\w+$/.test(event.code);
    return isKey ? [{ type, code: event.code, key: event.key }] : [];
  }
  if (event instanceof WheelEvent) return [{ type: 'wheel', x: event.deltaX, y: event.deltaY }];
  if (event instanceof MouseEvent) {
    if (type === 'mousedown' || type === 'mouseup') return event.button < 5 ? [{ type, button: event.button }] : [];
    if (type !== 'mousemove') return [];
    if (document.pointerLockElement) return [{ type: 'look', x: event.movementX, y: event.movementY }];
    return [{ type, x: event.clientX, y: event.clientY }];
  }
  if (/^touch(start|move|end|cancel)$/.test(type)) {
    return Array.from((event as TouchEvent).changedTouches, ({ identifier, clientX: x, clientY: y }) => {
      const id = Math.abs(identifier) % 2 ** 31;
      return type === 'touchstart' || type === 'touchmove' ? { type, id, x, y } : { type: 'touchend', id };
    });
  }
  return type === 'blur' || type === 'focus' ? [{ type }] : [];
};

/** Returns a function that gives the first gamepad's state whenever it has changed. */
const watchGamepad = (): (() => Input[]) => {
  const getGamepads = navigator.getGamepads?.bind(navigator);
  const rounded = (value: number): number => Math.round(value * 100) / 100;
  let last = JSON.stringify({ type: 'unplug' });
  return () => {
    const pad = getGamepads?.().find(Boolean);
    const input: Input = pad
      ? { type: 'gamepad', axes: pad.axes.map(rounded), buttons: pad.buttons.map(({ value }) => rounded(value)) }
      : { type: 'unplug' };
    const before = last;
    last = JSON.stringify(input);
    return last === before ? [] : [input];
  };
};

const save = (recording: Recording): Promise<void> =>
  post('recording', recording).then(
    name => {
      sessionStorage.removeItem(UNSAVED);
      say(`Saved ${name}. Replay it with: pinch3d check --replay ${name}`, 10);
    },
    error => {
      sessionStorage.setItem(UNSAVED, JSON.stringify(recording));
      say(`The recording was not saved: ${error.message} Reload to try again.`);
    },
  );

/** Takes over the page's time and input for good, and writes into `recording` while it has one. */
const simulate = async (conditions: Recording, current: () => Recording | undefined): Promise<void> => {
  const readLock = Object.getOwnPropertyDescriptor(Document.prototype, 'pointerLockElement')?.get;
  const readGamepad = watchGamepad();
  // Inputs wait for the gap between two ticks, as they do in a replay.
  let early: Input[] | undefined = [];
  const give = (input: Input): boolean => {
    if (early) return !!early.push(input);
    const recording = current();
    recording?.inputs.push({ ...input, tick: recording.ticks });
    return simulation.apply(input);
  };
  const hear = (event: Event): void => {
    const lostLock = event.type === 'pointerlockchange' && !readLock?.call(document);
    const allowed = (lostLock ? [{ type: 'unlock' } as Input] : inputsOf(event)).map(give);
    // The simulation makes its own clicks from taps.
    const isDoubled = event.type === 'touchend' || event.type === 'contextmenu';
    if (allowed.includes(false) || isDoubled) event.preventDefault();
  };
  const attempt = (callback: () => void): void => {
    try {
      callback();
    } catch (error) {
      reportError(error);
    }
  };
  const simulation = installSimulation(conditions, attempt, hear);
  const between = async (work: () => Promise<void>): Promise<void> => {
    early ??= [];
    await work();
    const waiting = early;
    early = undefined;
    [...waiting, ...readGamepad()].forEach(give);
  };
  await between(simulation.start);
  for (let owed = 0, last = real.now(); ; ) {
    await new Promise(real.requestAnimationFrame);
    owed += Math.min(real.now() - last, LONGEST_FRAME_MS);
    last = real.now();
    for (; owed >= TICK_MS; owed -= TICK_MS) {
      const recording = current();
      if (recording) recording.ticks++;
      await between(simulation.tick);
    }
  }
};

export const installRecorder = (): Recorder => {
  const unsaved = sessionStorage.getItem(UNSAVED);
  if (unsaved) save(JSON.parse(unsaved));
  let recording: Recording | undefined;
  if (sessionStorage.getItem(WANTED)) {
    sessionStorage.removeItem(WANTED);
    const device = { width: innerWidth, height: innerHeight, touch: navigator.maxTouchPoints > 0 };
    const conditions = { seed: Math.floor(Math.random() * 2 ** 32), ...device, storage: { ...localStorage } };
    recording = { format: 'pinch3d-recording', version: 1, ...conditions, ticks: 0, inputs: [] };
    simulate(recording, () => recording);
    say('Recording. F8 stops and saves.');
    // A reload ends the recording, and the next page saves it.
    addEventListener('pagehide', () => recording && sessionStorage.setItem(UNSAVED, JSON.stringify(recording)));
  }
  return {
    isRecording: () => !!recording,
    toggle: () => {
      if (recording) save(recording);
      else {
        sessionStorage.setItem(WANTED, 'yes');
        location.reload();
      }
      recording = undefined;
    },
  };
};
