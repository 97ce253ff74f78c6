// Notes what a game asks of Web Audio, and when, so that mix-page.ts can ask it again of a context that renders.
// It sees nodes made by a context's `create` methods, as the engine's are, and not those made with `new`.

/** One playing of a named cue. */
export interface Playing {
  name: string;
  /** The node that sums it. It is complete once that is connected. */
  root?: NodeNote;
  sources: NodeNote[];
}

export interface NodeNote {
  /** The method that made it. The device has none. */
  maker?: string;
  args: unknown[];
  madeAt: number;
  /** The nodes that it has fed or modulated. */
  targets: NodeNote[];
  /** For a source, when it sounds. */
  start: number;
  end: number;
  playing?: Playing;
}

/** A node, or one of its parameters. */
export interface Part {
  node: NodeNote;
  parameter?: string;
}

export interface Call extends Part {
  time: number;
  /** A method, or a property if `isSetter`. */
  member: string;
  isSetter: boolean;
  args: unknown[];
  /** Where `connect` or `disconnect` points. */
  target?: Part;
}

export interface Tap {
  context?: AudioContext;
  calls: Call[];
  sources: NodeNote[];
  playings: Playing[];
  /** The cue whose nodes are being made. */
  playing?: Playing;
  /** The browser's own, since the driver holds back a render's result until the next tick. */
  startRendering: () => Promise<AudioBuffer>;
}

/** A `prelude` for `openGame`, and so it uses nothing outside itself. */
export const tapAudio = (): void => {
  const tap: Tap = {
    calls: [],
    sources: [],
    playings: [],
    startRendering: OfflineAudioContext.prototype.startRendering,
  };
  Object.assign(globalThis, { audioTap: tap });
  const parts = new WeakMap<object, Part>();

  const noteNode = (made: AudioNode, maker?: string, args: unknown[] = []): void => {
    const node = { maker, args, madeAt: made.context.currentTime, targets: [], start: 0, end: Infinity };
    parts.set(made, { node });
    for (const parameter in made) {
      const value = Reflect.get(made, parameter);
      if (value instanceof AudioParam) parts.set(value, { node, parameter });
    }
    if (tap.playing) tap.playing.root ??= node;
  };

  const noteCall = (self: object, member: string, isSetter: boolean, args: unknown[]): void => {
    const part = parts.get(self);
    // The driver clears each parameter from time 0, to keep a silent context quick.
    if (!part || (member === 'cancelScheduledValues' && !args[0])) return;
    const { node } = part;
    const time = tap.context!.currentTime;
    const target = parts.get(args[0] as object);
    tap.calls.push({ ...part, time, member, isSetter, target, args: target ? args.slice(1) : args });
    if (member === 'connect') {
      if (!target) throw new Error('A node that was made with `new` cannot be followed. Use a create method.');
      node.targets.push(target.node);
      if (tap.playing?.root === node) tap.playing = undefined;
    } else if (member === 'stop') node.end = Number(args[0] ?? time);
    else if (member === 'start') {
      node.start = Math.max(Number(args[0] ?? 0), time);
      if (self instanceof AudioBufferSourceNode && self.buffer && !self.loop)
        node.end = node.start + self.buffer.duration / self.playbackRate.value;
      node.playing = tap.playing;
      tap.playing?.sources.push(node);
      tap.sources.push(node);
    }
  };

  const noteMaking = (context: object, maker: string, args: unknown[], made: unknown): void => {
    if (!(made instanceof AudioNode && context instanceof AudioContext)) return;
    if (!tap.context) {
      tap.context = context;
      parts.set(context.destination, { node: { args: [], madeAt: 0, targets: [], start: 0, end: Infinity } });
    }
    noteNode(made, maker, args);
  };

  const nodeTypes = Object.getOwnPropertyNames(globalThis)
    .filter(name => name.endsWith('Node'))
    .map(name => Reflect.get(globalThis, name))
    .filter(type => type.prototype instanceof AudioNode);
  for (const { prototype } of [BaseAudioContext, AudioNode, AudioParam, ...nodeTypes])
    for (const [member, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      const original = descriptor.set ?? descriptor.value;
      if (typeof original !== 'function' || member === 'constructor') continue;
      Object.defineProperty(prototype, member, {
        [descriptor.set ? 'set' : 'value'](this: object, ...args: unknown[]) {
          const result = original.apply(this, args);
          if (prototype === BaseAudioContext.prototype) noteMaking(this, member, args, result);
          else noteCall(this, member, !!descriptor.set, args);
          return result;
        },
      });
    }
};
