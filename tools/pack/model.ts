// Logistic context mixing. Each bit is predicted by one slot for each context, and the predictions are added up under
// weights that learn as they go. decoder.ts is this same arithmetic, operation for operation: change both or neither.
// It uses only + - * / and bit operations, which every JavaScript engine must round alike. No exp, log or pow.

import { type Cut, SYMBOL_BITS } from './alphabet.ts';
import { createCoder } from './coder.ts';
import { createContexts } from './contexts.ts';
import type { ModelSettings } from './settings.ts';

/** A slot is four float32s: which context owns it, its lean from -0.5 (a 1) to 0.5 (a 0), a count, and a bias. */
const OWNER = 0;
const LEAN = 1;
const COUNT = 2;
const BIAS = 3;
/** A script fills about three slots for each symbol and context. With more room, fewer are lost to a clash. */
const SLOTS_EACH = 10;
/** 64 MB. */
const MOST_SLOTS = 4e6;
const MOST_WEIGHT_SETS = 1e5;
/** A set of weights learns faster until its squared errors add up to about this. */
export const PATIENCE = 5;

const round = (value: number, digits: number): number => Number(value.toPrecision(digits));

/** The numbers as the decoder spells them: scaled for `oddsAgainst`, and rounded so that they are short. */
export const modelConstants = ({ selectors, mixers, parameters }: ModelSettings, symbolCount: number) => {
  const scale = 1 + (-1 >>> (32 - selectors.length));
  const slotCount = Math.min(round(1000 + symbolCount * selectors.length * SLOTS_EACH, 1), MOST_SLOTS);
  const setCount = Math.min(slotCount / 10, MOST_WEIGHT_SETS);
  // The weights follow the slots. Each set ends in the sum of its squared errors.
  const weightsStart = slotCount * 4;
  const setSize = selectors.length + 1;
  const floats = weightsStart + setCount * setSize;
  const unit = 10 ** (String(floats).length - 2);
  return {
    ...parameters,
    startWeight: round((parameters.startWeight * (mixers + 1)) / scale, 2),
    weightSlowness: round(parameters.weightSlowness * scale, 2),
    biasSlowness: round(parameters.biasSlowness * scale, 1),
    slotCount,
    setCount,
    setSize,
    weightsStart,
    tableSize: Math.ceil(floats / unit) * unit,
  };
};

/** About e^-logit, from 1 - logit / 2^n squared n times. With n the number of contexts, the decoder reuses a loop. */
const oddsAgainst = (root: number, squarings: number): number => {
  let odds = root;
  for (let step = 0; step < squarings; step++) odds *= odds;
  return odds;
};

let lastTable: WeakRef<Float32Array> | undefined;

/** Clearing the last table takes a tenth of the time that the system needs to hand out a new one. */
const emptyTable = (size: number): Float32Array => {
  const last = lastTable?.deref();
  const table = last?.length === size ? last.fill(0) : new Float32Array(size);
  lastTable = new WeakRef(table);
  return table;
};

export interface Encoded {
  /** From 0 to 63. */
  digits: number[];
  /** The bits spent on each symbol. */
  costs: Float32Array;
}

export const encode = (
  { symbols, pieces }: Cut,
  settings: ModelSettings,
  onProgress?: (done: number) => void,
): Encoded => {
  const constants = modelConstants(settings, symbols.length);
  const { startWeight, weightSlowness, biasSlowness, stretchPole, memory, surprise, countStep } = constants;
  const { closeEnough, eagerness, slotCount, setCount, setSize, weightsStart, tableSize } = constants;
  const size = settings.selectors.length;
  const table = emptyTable(tableSize);
  const slots = new Int32Array(size);
  const inputs = new Float64Array(size);
  /** Where each chosen set of weights begins. The weights of all sets add up. */
  const sets = new Int32Array(settings.mixers + 1);
  const { hashes, advance } = createContexts(settings.selectors, pieces);

  const predict = (partial: number): number => {
    for (let set = 0; set < sets.length; set++) {
      const key = (set ? hashes[set - 1] : 0) + (set < 2 ? partial : 0);
      sets[set] = (key % setCount) * setSize + weightsStart;
    }
    let sum = 1;
    for (let index = size; index--; ) {
      const slot = (slots[index] = ((hashes[index] + partial) % slotCount) * 4);
      const owner = hashes[index] >> 9;
      if (table[slot + OWNER] !== owner) {
        table[slot + OWNER] = owner;
        table[slot + LEAN] = table[slot + COUNT] = table[slot + BIAS] = 0;
      }
      // Stretches the lean much as a logit would.
      const lean = table[slot + LEAN];
      inputs[index] = lean / (stretchPole - lean * lean);
      sum += table[slot + BIAS] + inputs[index] * startWeight;
    }
    for (let set = 0; set < sets.length; set++) {
      const start = sets[set];
      for (let index = size; index--; ) sum += inputs[index] * table[start + index];
    }
    return oddsAgainst(sum, size);
  };

  const learn = (bit: number, error: number): void => {
    for (let index = size; index--; ) {
      const slot = slots[index];
      // The count fades, and faster after a surprise, so a slot follows recent text.
      const count = (table[slot + COUNT] = table[slot + COUNT] * (memory - (error * error) / surprise) + countStep);
      table[slot + LEAN] += (0.5 - bit - table[slot + LEAN]) / count;
      table[slot + BIAS] += error / biasSlowness;
    }
    for (let set = 0; set < sets.length; set++) {
      const start = sets[set];
      const haste = eagerness ? 1 + eagerness / (PATIENCE + (table[start + size] += error * error)) : 1;
      const step = (error / weightSlowness) * haste;
      for (let index = size; index--; ) table[start + index] += inputs[index] * step;
    }
  };

  const coder = createCoder();
  const costs = new Float32Array(symbols.length);
  symbols.forEach((symbol, position) => {
    let likelihood = 1;
    // `partial` is the symbol's bits so far, after a leading 1.
    for (let place = SYMBOL_BITS, partial = 1; place--; ) {
      const bit = (symbol >> place) & 1;
      const error = coder.code(bit, predict(partial)) - bit;
      if (error * error > closeEnough) learn(bit, error);
      likelihood *= 1 - Math.abs(error);
      partial = partial * 2 + bit;
    }
    costs[position] = -Math.log2(likelihood);
    advance(symbol);
    if (position % 8192 === 0) onProgress?.(position / symbols.length);
  });
  return { digits: coder.finish(), costs };
};
