// Hill climbing over one model, with the moves of `pinch3d tune`, but judged on many programs at once.

import { seededRandom } from '../../tools/browser/random.ts';
import { modelMove } from '../../tools/build/tune/moves.ts';
import { estimateModelPage } from '../../tools/pack/model-page.ts';
import type { ModelSettings } from '../../tools/pack/settings.ts';

export interface ClimbOptions {
  steps: number;
  seed: number;
  /** Called for each move that is kept, with the estimated size of all the texts. */
  onGain?: (step: number, bytes: number) => void;
}

/** Most moves are bad. One that is behind by this many bytes is not tried on the remaining texts. */
const HOPELESS_BYTES = 20;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The size of each text, if together they are less than `toBeat`. */
const smallerSizes = (model: ModelSettings, texts: string[], toBeat: number[]): number[] | undefined => {
  const sizes: number[] = [];
  let behind = 0;
  for (const [index, text] of texts.entries()) {
    sizes.push(estimateModelPage(text, model));
    behind += sizes[index] - toBeat[index];
    if (behind > HOPELESS_BYTES) return undefined;
  }
  return behind < 0 ? sizes : undefined;
};

/** A step tries one move. The same model, texts and options give the same result. */
export const climb = (start: ModelSettings, texts: string[], { steps, seed, onGain }: ClimbOptions): ModelSettings => {
  const random = seededRandom(seed);
  const allText = texts.join('');
  let best = start;
  let bestSizes = texts.map(text => estimateModelPage(text, best));
  for (let step = 1; step <= steps; step++) {
    const candidate = modelMove(random, best, allText)({ model: best }).model!;
    if (JSON.stringify(candidate) === JSON.stringify(best)) continue;
    const sizes = smallerSizes(candidate, texts, bestSizes);
    if (!sizes) continue;
    [best, bestSizes] = [candidate, sizes];
    onGain?.(step, sum(sizes));
  }
  return best;
};
