// Logistic context mixing. Each bit is predicted by one slot for each context, and the predictions are added up under
// weights that learn as they go. decoder.ts is this same arithmetic, operation for operation: change both or neither.
// It uses only + - * / and bit operations, which every JavaScript engine must round alike. No exp, log or pow.

import { SYMBOL_BITS } from './alphabet.ts';
import { createCoder } from './coder.ts';
import { createContexts } from './contexts.ts';
import type { ModelSettings } from './settings.ts';

/** A slot is four float32s: which context owns it, its lean from -0.5 to 0.5, a count, and a bias. */
const OWNER = 0;
const LEAN = 1;
const COUNT = 2;
const BIAS = 3;

/** The table has 2^this slots: 134 MB for a full game, and less for a small script, which then starts sooner. */
export const slotBits = (symbolCount: number): number => (symbolCount < 3000 ? 21 : symbolCount < 9000 ? 22 : 23);

/** About e^-logit, as (1 - logit / 256)^256. */
const oddsAgainst = (logit: number): number => {
  let odds = 1 - logit / 256;
  for (let step = 0; step < 8; step++) odds *= odds;
  return odds;
};

export interface Encoded {
  /** From 0 to 63. */
  digits: number[];
  /** The bits spent on each symbol. */
  costs: Float32Array;
}

export const encode = (symbols: Uint8Array, settings: ModelSettings, onProgress?: (done: number) => void): Encoded => {
  const { startWeight, weightSlowness, biasSlowness, stretchPole, stretchSlope } = settings.parameters;
  const { memory, surprise, countStep, closeEnough } = settings.parameters;
  const size = settings.selectors.length;
  const slotMask = 2 ** slotBits(symbols.length) - 1;
  const table = new Float32Array((slotMask + 1) * 4);
  const slots = new Int32Array(size);
  const inputs = new Float64Array(size);
  const weightSets = new Map<number, Float64Array>();
  const weightsFor = (key: number): Float64Array =>
    weightSets.get(key) ?? weightSets.set(key, new Float64Array(size).fill(startWeight)).get(key)!;
  const { hashes, advance } = createContexts(settings.selectors);
  const chosen: Float64Array[] = [];

  const predict = (partial: number): number => {
    let logit = 0;
    for (let index = size; index--; ) {
      const slot = (slots[index] = ((hashes[index] + partial) & slotMask) * 4);
      const owner = hashes[index] >> 9;
      if (table[slot + OWNER] !== owner) {
        table[slot + OWNER] = owner;
        table[slot + LEAN] = table[slot + COUNT] = table[slot + BIAS] = 0;
      }
      // Stretches the lean much as a logit would.
      const lean = table[slot + LEAN];
      const input = (inputs[index] = lean / (stretchPole - lean * lean) + lean * stretchSlope);
      logit += table[slot + BIAS];
      for (let set = 0; set < chosen.length; set++) logit += input * chosen[set][index];
    }
    return logit;
  };

  const learn = (bit: number, error: number): void => {
    for (let index = size; index--; ) {
      const slot = slots[index];
      // The count fades, and faster after a surprise, so a slot follows recent text.
      const count = (table[slot + COUNT] = table[slot + COUNT] * (memory - (error * error) / surprise) + countStep);
      table[slot + LEAN] += (bit - 0.5 - table[slot + LEAN]) / count;
      table[slot + BIAS] += error / biasSlowness;
      const step = (inputs[index] * error) / weightSlowness;
      for (let set = 0; set < chosen.length; set++) chosen[set][index] += step;
    }
  };

  const coder = createCoder();
  const costs = new Float32Array(symbols.length);
  symbols.forEach((symbol, position) => {
    for (let mixer = 1; mixer <= settings.mixers; mixer++) chosen[mixer] = weightsFor(hashes[mixer]);
    let likelihood = 1;
    // `partial` is the symbol's bits so far, after a leading 1.
    for (let place = SYMBOL_BITS, partial = 1; place--; ) {
      const bit = (symbol >> place) & 1;
      chosen[0] = weightsFor(partial);
      const error = bit - coder.code(bit, oddsAgainst(predict(partial)));
      if (error * error > closeEnough) learn(bit, error);
      likelihood *= 1 - Math.abs(error);
      partial += partial + bit;
    }
    costs[position] = -Math.log2(likelihood);
    advance(symbol);
    if (position % 8192 === 0) onProgress?.(position / symbols.length);
  });
  return { digits: coder.finish(), costs };
};
