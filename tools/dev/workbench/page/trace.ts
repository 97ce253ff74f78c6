// Remembers how each shape was made. Every verb that a project calls leaves a step: its text, where it was called,
// and a packed copy of the vertices. Verbs that other verbs call are not steps.

import type { Shape, Vertex } from '../../../../engine/index.ts';
import { formatNumber } from '../../../shared/figures.ts';

export interface Step {
  text: string;
  /** Its stack says where the verb was called. */
  origin: Error;
  before?: Step;
  /** The last steps of the shapes that this verb took in. */
  parts: Step[];
  /** Missing once the allowance is spent. */
  copy?: { numbers: Float32Array; indices: Uint32Array };
}

export interface ListedStep extends Step {
  /** 0 in the model's own chain, 1 in a part that was merged into it, and so on. */
  depth: number;
}

type Verb = (this: unknown, ...args: unknown[]) => unknown;

/** How many vertices are copied, over all steps, each time that a module loads or a function is called. */
export const MOST_COPIED_VERTICES = 2_000_000;
const MOST_LISTED_STEPS = 400;
const STRIDE = 11;

const lastSteps = new WeakMap<object, Step>();
let allowance = 0;
let isInVerb = false;

export const allowCopies = (vertices: number): void => {
  allowance = vertices;
};

export const isShape = (value: unknown): value is Shape =>
  Array.isArray((value as Shape | undefined)?.vertices) && typeof (value as Shape).select === 'function';

const pack = ({ vertices, indices }: Shape): Step['copy'] => {
  if ((allowance -= vertices.length) < 0) return;
  const numbers = new Float32Array(vertices.length * STRIDE);
  let at = 0;
  for (const { x, y, z, u, v, layer, color, normalSlot, selected } of vertices) {
    numbers[at++] = x;
    numbers[at++] = y;
    numbers[at++] = z;
    numbers[at++] = u;
    numbers[at++] = v;
    numbers[at++] = layer;
    numbers[at++] = color.x;
    numbers[at++] = color.y;
    numbers[at++] = color.z;
    numbers[at++] = normalSlot;
    numbers[at++] = selected ? 1 : 0;
  }
  return { numbers, indices: new Uint32Array(indices) };
};

/** Enough of a shape to bake. */
export const unpack = ({ numbers, indices }: NonNullable<Step['copy']>): Shape => {
  const vertices = Array.from({ length: numbers.length / STRIDE }, (_, index): Vertex => {
    const [x, y, z, u, v, layer, red, green, blue, normalSlot, selected] = numbers.subarray(index * STRIDE);
    return { x, y, z, u, v, layer, color: { x: red, y: green, z: blue }, normalSlot, selected: !!selected, side: 0 };
  });
  return { vertices, indices: Array.from(indices) } as Shape;
};

const describe = (value: unknown): string => {
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value !== 'function') return isShape(value) ? 'shape' : typeof value === 'object' ? '…' : String(value);
  const source = String(value)
    .replace(/^\((\w+)\)/, '$1')
    .replace(/\s+/g, ' ');
  return value.name.replace(/\$\d+$/, '') || (source.length > 60 ? `${source.slice(0, 59)}…` : source);
};

const traceVerb = (name: string, verb: Verb): Verb => {
  const traced: Verb = function (...args) {
    if (isInVerb) return verb.apply(this, args);
    const origin = new Error();
    const shapes = [this, ...args].filter(isShape);
    // A shape may come from a function that is not traced.
    const [before, ...parts] = shapes.map(
      (shape): Step => lastSteps.get(shape) ?? { text: 'start', origin, parts: [], copy: pack(shape) },
    );
    isInVerb = true;
    try {
      const result = verb.apply(this, args) as object;
      const isMerge = name === 'merge' && args.length > 1;
      const text = `${name}(${isMerge ? `${args.length} shapes` : args.slice(0, 8).map(describe).join(', ')})`;
      if (isShape(result)) lastSteps.set(result, { text, origin, before, parts, copy: pack(result) });
      else if (name === 'bake') lastSteps.set(result, before);
      return result;
    } finally {
      isInVerb = false;
    }
  };
  return Object.defineProperty(traced, 'name', { value: name });
};

/** Given each traced function of the project's engine as it loads, and the class `Shape`. */
export const wrapForTracing = (name: string, original: Verb): Verb => {
  if (name !== 'Shape') return traceVerb(name, original);
  for (const verb of Object.getOwnPropertyNames(original.prototype)) {
    if (verb !== 'constructor') original.prototype[verb] = traceVerb(verb, original.prototype[verb]);
  }
  return original;
};

/** The steps of a shape or its geometry, with each part's just before the verb that took it in, as deep as fits. */
export const stepsOf = (model: object, most = MOST_LISTED_STEPS): ListedStep[] => {
  const list = (deepest: number, limit: number): ListedStep[] => {
    const steps: ListedStep[] = [];
    const walk = (last: Step | undefined, depth: number): void => {
      for (let step = last; step && steps.length < limit; step = step.before) {
        steps.push({ ...step, depth });
        if (depth < deepest) for (const part of step.parts.toReversed()) walk(part, depth + 1);
      }
    };
    walk(lastSteps.get(model), 0);
    return steps.reverse();
  };
  return [4, 3, 2, 1].map(deepest => list(deepest, most + 1)).find(steps => steps.length <= most) ?? list(0, most);
};
