// @module-tag packer
// The program that trains the packer's presets.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { climb } from '../bench/presets/climb.ts';
import { CORPORA } from '../bench/presets/corpus.ts';
import { plainModel } from '../bench/presets/plain.ts';
import { presetsSource } from '../bench/presets/source.ts';
import { decodeModelPage, estimateModelPage, modelPage } from '../tools/pack/model-page.ts';
import { FULL_MODELS, LIGHT_MODELS } from '../tools/pack/presets.ts';
import { filler } from '../tools/pack/scripts.fixture.ts';
import { modelFault } from '../tools/pack/settings.ts';
import { temporaryFolder } from './support/project.ts';

const COMMITTED = [...FULL_MODELS, ...LIGHT_MODELS];
const SOURCE = readFileSync('tools/pack/presets.ts', 'utf8');
const code = filler(60);
const [seen, unseen] = [code.slice(0, 1200), code.slice(1200)];

test('with no steps, the committed file is printed byte for byte', () => {
  const untrained = COMMITTED.map(model => climb(model, ['a'], { steps: 0, seed: 1 }));
  expect(presetsSource(SOURCE, untrained)).toBe(SOURCE);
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
  const models = COMMITTED.map(plainModel).with(2, {
    ...LIGHT_MODELS[0],
    selectors: ['', ...LIGHT_MODELS[0].selectors],
  });
  expect(models.map(modelFault).filter(Boolean)).toEqual([]);
  const printed = await import(join(temporaryFolder({ 'presets.ts': presetsSource(SOURCE, models) }), 'presets.ts'));
  expect([...printed.FULL_MODELS, ...printed.LIGHT_MODELS]).toEqual(models);
});

test('no preset is trained on a program that any holds out', () => {
  const named = set => Object.values(CORPORA).flatMap(corpus => corpus[set].map(({ name }) => name.split(' ')[0]));
  expect(named('training').filter(name => named('heldOut').includes(name))).toEqual([]);
});
