// @module-tag packer
// The program that trains the packer's presets.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chooseTrials, climb } from '../bench/presets/climb.ts';
import { corpora } from '../bench/presets/corpus.ts';
import { plainModel } from '../bench/presets/plain.ts';
import { presetsSource } from '../bench/presets/source.ts';
import { withTrial } from '../tools/pack/fit.ts';
import { decodeModelPage, estimateModelPage, modelPage } from '../tools/pack/model-page.ts';
import { FULL_MODELS, LIGHT_MODELS, PRESETS } from '../tools/pack/presets.ts';
import { filler } from '../tools/pack/scripts.fixture.ts';
import { modelFault } from '../tools/pack/settings.ts';
import { temporaryFolder } from './support/project.ts';

const SOURCE = readFileSync('tools/pack/presets.ts', 'utf8');
const code = filler(60);
const [seen, unseen] = [code.slice(0, 1200), code.slice(1200)];

test('with no steps, the committed file is printed byte for byte', () => {
  const none = { steps: 0, seed: 1 };
  const untrained = PRESETS.map(({ model, trials }) => ({
    model: climb(model, ['a'], none),
    trials: chooseTrials(model, trials, ['a'], none),
  }));
  expect(presetsSource(SOURCE, untrained, LIGHT_MODELS)).toBe(SOURCE);
});

test('each trial that is chosen has its own place, and helps a text', () => {
  const plain = plainModel(LIGHT_MODELS[0]);
  const trials = chooseTrials(plain, [], [seen], { steps: 30, seed: 1 });
  expect(trials.length).toBeGreaterThan(1);
  expect(new Set(trials.map(([place]) => place)).size).toBe(trials.length);
  for (const trial of trials) {
    expect(estimateModelPage(seen, withTrial(plain, trial))).toBeLessThan(estimateModelPage(seen, plain));
  }
});

test('every committed trial gives a valid model', () => {
  const faults = PRESETS.flatMap(({ model, trials }) => trials.map(trial => modelFault(withTrial(model, trial))));
  expect(faults).toEqual(Array(24).fill(undefined));
});

test('training improves a plain model on unseen code too, and depends on the seed alone', async () => {
  const plain = plainModel(LIGHT_MODELS[0]);
  const [trained, again, other] = [1, 1, 2].map(seed => climb(plain, [seen], { steps: 30, seed }));
  expect(estimateModelPage(unseen, trained)).toBeLessThan(estimateModelPage(unseen, plain));
  expect(again).toEqual(trained);
  expect(other).not.toEqual(trained);
  expect(decodeModelPage((await modelPage(code, trained)).html)).toBe(code);
});

test('other models are printed as source that gives them back', async () => {
  const presets = FULL_MODELS.map(model => ({
    model: plainModel(model),
    trials: [
      [12, 'c0'],
      [3, ''],
    ],
  }));
  const light = LIGHT_MODELS.map(model => ({ ...model, selectors: ['', ...model.selectors] }));
  expect([...presets.map(({ model }) => model), ...light].map(modelFault).filter(Boolean)).toEqual([]);
  const folder = temporaryFolder({ 'presets.ts': presetsSource(SOURCE, presets, light) });
  const printed = await import(join(folder, 'presets.ts'));
  expect([printed.PRESETS, printed.LIGHT_MODELS]).toEqual([presets, light]);
});

test('no preset is trained on a program that any holds out', () => {
  const named = set => Object.values(corpora()).flatMap(corpus => corpus[set].map(({ name }) => name.split(' ')[0]));
  expect(named('training').filter(name => named('heldOut').includes(name))).toEqual([]);
});
