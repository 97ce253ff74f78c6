// Fits a built-in model to one text, in a fixed number of steps. It takes the preset that suits the text best, and then
// tries each of that preset's trials once. Random moves, as `tune` makes them, gain almost nothing in so few steps.

import { estimateModelPage } from './model-page.ts';
import { PRESETS } from './presets.ts';
import type { ModelSettings, Trial } from './settings.ts';

/** Past this many characters a step takes too long, and the first preset is used as it is. */
const LONGEST_FITTED = 200_000;

export const withTrial = (model: ModelSettings, [place, selector]: Trial): ModelSettings => ({
  ...model,
  selectors: model.selectors.with(place, selector),
});

export const fitModel = (text: string, onProgress?: (done: number) => void): ModelSettings => {
  if (text.length > LONGEST_FITTED) return PRESETS[0].model;
  const steps = PRESETS.length + Math.max(...PRESETS.map(({ trials }) => trials.length));
  let step = 0;
  const estimate = (model: ModelSettings): number => {
    onProgress?.(step++ / steps);
    return estimateModelPage(text, model);
  };
  const sizes = PRESETS.map(({ model }) => estimate(model));
  let least = Math.min(...sizes);
  let { model, trials } = PRESETS[sizes.indexOf(least)];
  for (const trial of trials) {
    const candidate = withTrial(model, trial);
    const size = estimate(candidate);
    if (size < least) [model, least] = [candidate, size];
  }
  return model;
};
