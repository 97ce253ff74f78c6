// Hill climbing over one model, with the moves of `pinch3d tune`, but judged on many programs at once.

import { seededRandom } from '../../tools/browser/random.ts';
import { modelMove, varySelector } from '../../tools/build/tune/moves.ts';
import { withTrial } from '../../tools/pack/fit.ts';
import { estimateModelPage } from '../../tools/pack/model-page.ts';
import { type ModelSettings, modelFault, type Trial } from '../../tools/pack/settings.ts';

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

/** Each one makes every build longer. */
const TRIAL_COUNT = 8;

/**
 * The selectors that a build should try on this model: those that gain most on the texts that they suit, whatever they
 * lose on the others. A step weighs one new selector, beside the `known` ones.
 */
export const chooseTrials = (model: ModelSettings, known: Trial[], texts: string[], options: ClimbOptions): Trial[] => {
  if (!options.steps) return known;
  const random = seededRandom(options.seed);
  const fresh = Array.from({ length: options.steps }, (): Trial => {
    const place = Math.floor(random() * model.selectors.length);
    return [place, varySelector(random, model.selectors[place])];
  });
  const sizes = texts.map(text => estimateModelPage(text, model));
  const gainOf = (tried: ModelSettings): number =>
    modelFault(tried) ? 0 : sum(texts.map((text, at) => Math.max(0, sizes[at] - estimateModelPage(text, tried))));
  return [...known, ...fresh]
    .map(trial => ({ trial, gain: gainOf(withTrial(model, trial)) }))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain)
    .map(({ trial }) => trial)
    .filter(([place], at, all) => all.findIndex(([other]) => other === place) === at)
    .slice(0, TRIAL_COUNT);
};
