// The page's half of the test driver. Node injects this before any script of the game's, and then calls it through
// `window.pinch3dDriver`.

import type { installEmulator } from '../headset/emulator.ts';
import {
  type Drawing,
  type Input,
  isHeadsetInput,
  type PageDriver,
  type PageSettings,
  type Progress,
} from '../protocol.ts';
import { traceCalls } from './calls.ts';
import { createPixelReader, traceContent } from './content.ts';
import { watchControls } from './controls.ts';
import { installDrawing } from './drawing.ts';
import { installModules } from './modules.ts';
import { nextTask, real, shown } from './patch.ts';
import { installPhone } from './phone.ts';
import { installSimulation, liveSimulation } from './simulation.ts';
import { installSockets } from './sockets.ts';
import { callName, createTrace } from './trace.ts';
import { answerDialogs, type Note, watchConduct, watchErrors, watchListeners } from './watch.ts';

const REPORT_EVERY_MS = 1000;
const MOST_INCIDENTS = 100;
/** For how long after a click or a key a browser lets a page ask for a session. */
const ACTIVATION_TICKS = 300;
const TEXT = callName('visible text');
const STORAGE = callName('localStorage');

const visibleText = (selector?: string): string => {
  const element = selector ? document.querySelector<HTMLElement>(selector) : document.body;
  if (selector && !element) throw new Error(`No element matches ${selector}`);
  // Unless layout is forced, Firefox leaves out the new text of a fixed child.
  element?.getBoundingClientRect();
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count.
  return element?.innerText.trim() ?? '';
};

const noProgress = (): Progress => ({
  tick: 0,
  inputs: [],
  incidents: [],
  hashes: [],
  calls: [],
  storageKeys: [],
  sockets: [],
});

/** Returns a function that tells whether the document has changed since it was last asked. */
const watchDocument = (): (() => boolean) => {
  let changed = true;
  const observer = new MutationObserver(() => (changed = true));
  observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  return () => {
    const result = observer.takeRecords().length > 0 || changed;
    changed = false;
    return result;
  };
};

/** The emulator is large, so it is a bundle of its own, which comes only with `settings.headset`. */
export const install = (settings: PageSettings, emulate?: typeof installEmulator): void => {
  let tick = settings.firstTick;
  let progress = noProgress();
  let firstFrameMs: number | undefined;
  let leavingTo: string | undefined;
  const seen = new Set<string>();
  const note: Note = (kind, message, stack) => {
    if (seen.has(message) || seen.size >= MOST_INCIDENTS) return;
    seen.add(message);
    progress.incidents.push({ kind, tick, message, stack });
  };

  Object.assign(localStorage, settings.storage);
  const pixelsOf = settings.traceContent ? createPixelReader() : undefined;
  let hasHadInput = false;
  const hasActed = (): boolean => hasHadInput || !!phone?.hasGesture();
  watchConduct(note, hasActed, address => (leavingTo = address));
  answerDialogs();
  const attempt = watchErrors(note);
  const phone = settings.phone ? installPhone(note) : undefined;
  const simulation = settings.live ? liveSimulation() : installSimulation({ ...settings, phone }, attempt);
  const painter = installDrawing(settings.phone);
  const takesInput = watchListeners();
  const trace = settings.trace ? createTrace(pixelsOf) : undefined;
  if (trace) traceCalls(trace, !!settings.traceContent);
  const content = trace && pixelsOf && traceContent(trace, pixelsOf);
  const hear = installSockets(settings.relayAddress, event => progress.sockets.push(event));
  let activeUntil = -1;
  // Last, so that the painter and the trace see the framebuffers that are really bound.
  const headset = emulate?.({
    ...settings.headset,
    isLive: settings.live,
    isActivated: () => tick <= activeUntil || !!settings.live,
  });
  const nextControl = phone || headset ? watchControls(!!headset) : undefined;
  const described: Progress['calls'] = [];
  const describeIfChosen = (next: number): void =>
    trace?.describeCalls(next === settings.describeTick ? described : undefined);
  describeIfChosen(tick);

  const documentChanged = watchDocument();
  const storageKeys = new Set<string>();
  let lastText = '';
  let lastStorage = '[]';
  const endTick = (): void => {
    const stored = Object.entries(localStorage).sort(([a], [b]) => (a < b ? -1 : 1));
    for (const [key] of stored) storageKeys.add(key);
    phone?.endTick();
    if (!trace) return;
    // A minifier of HTML changes white space.
    const text = documentChanged() ? visibleText().replace(/\s+/g, ' ') : lastText;
    if (text !== lastText) trace.add(TEXT, 0, [(lastText = text)]);
    const storage = JSON.stringify(stored);
    if (storage !== lastStorage) trace.add(STORAGE, 0, stored.flat());
    lastStorage = storage;
    content?.traceDocument();
    progress.hashes.push(trace.endTick());
    describeIfChosen(tick + 1);
  };

  const runTick = async (draws: boolean): Promise<void> => {
    tick++;
    painter.beginTick(draws || !!settings.live);
    await simulation.tick(headset);
    if (!firstFrameMs && (painter.hasPainted() || (!document.querySelector('canvas') && visibleText()))) {
      firstFrameMs = real.now();
    }
    endTick();
  };
  const input = async (given: Input): Promise<void> => {
    progress.inputs.push({ ...given, tick });
    hasHadInput = true;
    if (/keydown|mousedown|touchend/.test(given.type)) activeUntil = tick + ACTIVATION_TICKS;
    if (!isHeadsetInput(given)) simulation.apply(given);
    else if (headset) headset.apply(given);
    else throw new Error(`The input "${given.type}" needs a headset. Open the game with { headset: true }.`);
    await nextTask();
  };
  const isDrawn = (draw: Drawing, until: number): boolean => draw === 'all' || (draw === 'last' && tick + 1 === until);
  const report = (): Progress => {
    const result = { ...progress, tick, calls: described.splice(0), storageKeys: [...storageKeys] };
    progress = noProgress();
    return { ...result, firstFrameMs, leavingTo };
  };

  const driver: PageDriver = {
    phone,
    headset: headset?.status,
    nextControl,
    hear,
    // A blob that was just sent may not have been read yet.
    report: () => nextTask().then(report),
    shown,
    summary: () => ({ title: document.title, takesInput: takesInput(), shaders: content?.shaders() }),
    unpack: simulation.start,
    start: async () => {
      await simulation.start();
      // After a reload, what the page did while loading counts towards the next tick.
      if (!settings.firstTick) endTick();
      else describeIfChosen(tick + 1);
      return report();
    },
    play: async (inputs, until, draw) => {
      const deadline = real.now() + REPORT_EVERY_MS;
      let next = 0;
      while (!leavingTo && !progress.sockets.length) {
        if (next < inputs.length && inputs[next].tick <= tick) await input(inputs[next++]);
        else if (tick < until && real.now() < deadline) await runTick(isDrawn(draw, until));
        else break;
      }
      return report();
    },
    player: {
      get tick() {
        return tick;
      },
      input,
      step: async (ticks = 1, draw = 'none') => {
        for (const until = tick + ticks; tick < until; ) await runTick(isDrawn(draw, until));
      },
      text: visibleText,
      read: installModules(),
    },
  };
  Object.defineProperty(window, 'pinch3dDriver', { value: driver });
};
