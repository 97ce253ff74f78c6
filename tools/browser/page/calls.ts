// Chooses which calls go into the trace: all that changes a picture or a sound. Left out, because a correct build
// changes them: shader text, the names of uniforms and attributes, and queries.

import { CANVAS_TYPES, GL_TYPES } from './drawing.ts';
import { globals, type Loose, watchConstructor, watchSetter, wrapMethod } from './patch.ts';
import { callName, type Trace } from './trace.ts';

const QUERY = /^(get(?!Context$)|is[A-Z]|check|measure|validate|constructor$)/;
const NAMES_IN_SHADERS = /^(shaderSource|bindAttribLocation|transformFeedbackVaryings)$/;
const TAKES_ATTRIBUTE = /^(vertexAttrib|(en|dis)ableVertexAttribArray)/;

/** Rewrites the arguments of a call for the trace, or returns nothing to leave the call out. */
type Translate = (args: Loose[], self: Loose) => unknown[] | undefined;

const traceType = (trace: Trace, type: string, label: string, pick?: (name: string) => Translate | undefined): void => {
  const prototype = globals[type]?.prototype ?? {};
  for (const [name, { value, set }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (QUERY.test(name) || NAMES_IN_SHADERS.test(name) || name.startsWith('on')) continue;
    const call = callName(`${label}.${name}`);
    const translate = pick?.(name);
    const add = (self: unknown, args: unknown[]): void => {
      const traced = translate ? translate(args, self) : args;
      if (traced) trace.add(call, self, traced);
    };
    if (set) watchSetter(prototype, name, (self, assigned) => add(self, [assigned]));
    else if (typeof value === 'function') {
      wrapMethod(prototype, name, (original, self, args) => {
        add(self, args);
        return original.apply(self, args);
      });
    }
  }
};

const traceWebGl = (trace: Trace, hasSameShaders: boolean): void => {
  // Each look-up of a uniform gives a new object, so all those for one name share a stand-in.
  class Uniform {}
  const uniformsByName = new WeakMap<WebGLProgram, Map<string, Uniform>>();
  const uniforms = new WeakMap<WebGLUniformLocation, Uniform>();
  // A linker may number attributes by their names. Once a game asks for a number, order of first use stands in.
  let attributes: number[] | undefined;

  const uniformArguments: Translate = args => {
    // Dead GLSL can hold a uniform's last use. Once a build has removed it, the uniform has no location to be known by.
    if (!hasSameShaders) return args.slice(1);
    const uniform = uniforms.get(args[0]);
    return uniform && [uniform, ...args.slice(1)];
  };
  const attributeArguments: Translate = args => {
    if (!attributes) return args;
    if (!attributes.includes(args[0])) attributes.push(args[0]);
    return [attributes.indexOf(args[0]), ...args.slice(1)];
  };
  for (const type of GL_TYPES) {
    const prototype = globals[type]?.prototype;
    wrapMethod(prototype, 'getUniformLocation', (original, context, [program, name]) => {
      const location = original.call(context, program, name);
      const named = uniformsByName.get(program) ?? new Map();
      uniformsByName.set(program, named);
      if (!named.has(name)) named.set(name, new Uniform());
      if (location) uniforms.set(location, named.get(name));
      return location;
    });
    wrapMethod(prototype, 'getAttribLocation', (original, context, args) => {
      attributes ??= [];
      return original.apply(context, args);
    });
    traceType(trace, type, 'gl', name => {
      if (/^uniform(\d|Matrix)/.test(name)) return uniformArguments;
      if (TAKES_ATTRIBUTE.test(name)) return attributeArguments;
    });
  }
};

const traceAudio = (trace: Trace): void => {
  // A game fills a buffer through a plain array, out of sight, so the samples are read when they are first played.
  const heard = new WeakSet<AudioBuffer>();
  const withSamples = (args: unknown[], buffer: AudioBuffer | null): unknown[] => {
    if (!buffer || heard.has(buffer)) return args;
    heard.add(buffer);
    return [...args, Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel))];
  };
  const nodes = Object.getOwnPropertyNames(window).filter(
    name => name.endsWith('Node') && globals[name]?.prototype instanceof AudioNode,
  );
  for (const type of ['BaseAudioContext', 'AudioContext', 'AudioNode', 'AudioParam', 'AudioListener', ...nodes]) {
    traceType(trace, type, type, name => {
      if (name === 'start') return (args, source) => withSamples(args, source.buffer);
      if (name === 'buffer' && type === 'ConvolverNode') return args => withSamples(args, args[0]);
    });
  }
  for (const type of [...nodes, 'AudioBuffer', 'PeriodicWave']) traceConstructor(trace, type);
};

const traceConstructor = (trace: Trace, type: string): void => {
  const call = callName(`new ${type}`);
  watchConstructor(type, (made, args) => trace.add(call, made, args));
};

/** `hasSameShaders` is false where a build is compared with its source. */
export const traceCalls = (trace: Trace, hasSameShaders: boolean): void => {
  traceWebGl(trace, hasSameShaders);
  traceAudio(trace);
  for (const type of CANVAS_TYPES) traceType(trace, type, 'canvas');
  for (const type of ['Path2D', 'CanvasGradient', 'CanvasPattern']) traceType(trace, type, type);
  traceConstructor(trace, 'Path2D');
  for (const type of ['HTMLCanvasElement', 'OffscreenCanvas']) traceType(trace, type, 'canvas');
};
