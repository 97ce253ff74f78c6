// @module-tag packer

import { expect, test } from 'vitest';
import { fitModel } from './fit.ts';
import { estimateModelPage } from './model-page.ts';
import { FULL_MODELS } from './presets.ts';
import { filler } from './scripts.fixture.ts';

test('a fitted model beats every preset on code that none was trained on, in eleven steps', () => {
  const text = filler(100);
  const steps = [];
  const fitted = fitModel(text, done => steps.push(done));
  expect(estimateModelPage(text, fitted)).toBeLessThan(
    Math.min(...FULL_MODELS.map(model => estimateModelPage(text, model))),
  );
  expect(steps).toHaveLength(11);
});

test('a huge text gets the general model as it is', () => expect(fitModel('a'.repeat(200_001))).toBe(FULL_MODELS[0]));
