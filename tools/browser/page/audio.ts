// The audio clock, replaced. Contexts are real, so a bad call throws as it would for a player, but they never play.
// A context runs only after the player's first gesture, and sources end when the injected clock says so.

import { defineGetter, globals, watchConstructor, wrapMethod } from './patch.ts';

interface ContextClock {
  state: AudioContextState;
  seconds: number;
  /** Whether the game itself suspended the context, after which only `resume()` starts it. */
  held: boolean;
  resuming: (() => void)[];
  endings: Map<AudioScheduledSourceNode, number>;
}

/** Returns a function that moves each running context on by a number of seconds. */
export const installAudio = (hasGesture: () => boolean): ((seconds: number) => void) => {
  const clocks = new Map<BaseAudioContext, ContextClock>();
  const { suspend } = AudioContext.prototype;

  const setState = (context: BaseAudioContext, state: AudioContextState): void => {
    const clock = clocks.get(context)!;
    if (clock.state === state || clock.state === 'closed') return;
    clock.state = state;
    queueMicrotask(() => context.dispatchEvent(new Event('statechange')));
  };
  const startIfAllowed = (context: BaseAudioContext): void => {
    const clock = clocks.get(context);
    if (!clock || clock.held || !hasGesture()) return;
    setState(context, 'running');
    for (const resolve of clock.resuming.splice(0)) resolve();
  };

  watchConstructor('AudioContext', (context: AudioContext) => {
    clocks.set(context, { state: 'suspended', seconds: 0, held: false, resuming: [], endings: new Map() });
    context.addEventListener('statechange', event => event.isTrusted && event.stopImmediatePropagation(), true);
    suspend.call(context).catch(() => {});
    startIfAllowed(context);
  });
  defineGetter(AudioContext.prototype, 'currentTime', context => clocks.get(context)?.seconds);
  defineGetter(AudioContext.prototype, 'state', context => clocks.get(context)?.state);
  for (const name of ['baseLatency', 'outputLatency']) defineGetter(AudioContext.prototype, name, () => 0);
  wrapMethod(AudioContext.prototype, 'getOutputTimestamp', (_, context) => ({
    contextTime: context.currentTime,
    performanceTime: performance.now(),
  }));
  wrapMethod(AudioContext.prototype, 'resume', (_, context) => {
    const clock = clocks.get(context)!;
    clock.held = false;
    const resumed = new Promise<void>(resolve => clock.resuming.push(resolve));
    startIfAllowed(context);
    return resumed;
  });
  wrapMethod(AudioContext.prototype, 'suspend', async (_, context) => {
    clocks.get(context)!.held = true;
    setState(context, 'suspended');
  });
  wrapMethod(AudioContext.prototype, 'close', async (_, context) => setState(context, 'closed'));

  for (const type of ['AudioScheduledSourceNode', 'AudioBufferSourceNode']) {
    wrapMethod(globals[type].prototype, 'start', (original, source, args) => {
      original.apply(source, args);
      source.addEventListener('ended', muteRealEnding, true);
      startIfAllowed(source.context);
      const clock = clocks.get(source.context);
      const [when = 0, offset = 0, duration] = args;
      const length = duration ?? (source.buffer && !source.loop ? source.buffer.duration - offset : undefined);
      if (length === undefined) return;
      clock?.endings.set(source, Math.max(when, clock.seconds) + length / source.playbackRate.value);
    });
  }
  wrapMethod(AudioScheduledSourceNode.prototype, 'stop', (original, source, args) => {
    original.apply(source, args);
    const endings = clocks.get(source.context)?.endings;
    endings?.set(source, Math.min(args[0] ?? 0, endings.get(source) ?? Infinity));
  });
  // A context that never plays never forgets a change, and the browser searches them all on each cancel.
  // A parameter does not say whose it is, so this stops once a context exists that does render.
  let rendersOffline = false;
  watchConstructor('OfflineAudioContext', () => (rendersOffline = true));
  wrapMethod(AudioParam.prototype, 'cancelScheduledValues', (original, parameter, args) => {
    original.apply(parameter, args);
    return rendersOffline ? parameter : original.call(parameter, 0);
  });
  const muteRealEnding = (event: Event): void => {
    if (event.isTrusted && clocks.has((event.target as AudioNode).context)) event.stopImmediatePropagation();
  };

  return seconds => {
    for (const clock of clocks.values()) {
      if (clock.state !== 'running') continue;
      clock.seconds += seconds;
      for (const [source, end] of clock.endings) {
        if (end > clock.seconds) continue;
        clock.endings.delete(source);
        source.dispatchEvent(new Event('ended'));
      }
    }
  };
};
