// @module-tag packer

import { inflateRawSync } from 'node:zlib';
import { parse } from 'acorn';
import { full } from 'acorn-walk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modelMove } from '../build/tune/moves.ts';
import { CHARACTERS, cutText } from './alphabet.ts';
import { createCoder, LEAST_RANGE } from './coder.ts';
import { HISTORY_LETTERS, SINGLE_LETTERS } from './contexts.ts';
import { decoderText } from './decoder.ts';
import { modelConstants } from './model.ts';
import { decodeModelPage, modelPage } from './model-page.ts';
import { FULL_MODELS, LIGHT_MODELS } from './presets.ts';
import { AWKWARD_SCRIPTS, filler } from './scripts.fixture.ts';
import { modelFault, PARAMETER_RANGES } from './settings.ts';

const [model] = FULL_MODELS;
const WORDY = 'let total=Math.max(total,0);if(total>=1){return this.total}'.repeat(20);
const seeded = numRuns => ({ seed: 13, numRuns });

const expectRoundTrip = async (text, settings = model) => {
  const { html, deflated } = await modelPage(text, settings);
  expect(decodeModelPage(html)).toBe(text);
  expect(inflateRawSync(deflated).equals(html)).toBe(true);
  expect(html.every(byte => byte < 128)).toBe(true);
};

test.each(Object.entries(AWKWARD_SCRIPTS))('unpacks to the same text: %s', (_name, text) => expectRoundTrip(text));

test('any text unpacks to itself', async () => {
  const unit = fc.oneof(
    fc.integer({ min: 0, max: 0xffff }).map(code => String.fromCharCode(code)),
    fc.constantFrom(...CHARACTERS),
    fc.constantFrom('%', '%u', '00', '${', '\\', '`'),
  );
  const texts = fc.string({ unit, maxLength: 200, size: 'max' });
  await fc.assert(
    fc.asyncProperty(texts, text => expectRoundTrip(text)),
    seeded(30),
  );
});

test('a long run, then a character that the model is sure will not come', () =>
  expectRoundTrip(`${'a'.repeat(20_000)}~${'('.repeat(5000)})`, LIGHT_MODELS[0]));

test('every built-in model is valid, and its decoder agrees with the encoder', async () => {
  for (const settings of [...FULL_MODELS, ...LIGHT_MODELS]) {
    expect(modelFault(settings)).toBeUndefined();
    await expectRoundTrip(filler(40) + WORDY + CHARACTERS, settings);
  }
});

test('so does any model that tuning can reach, with its numbers at their bounds', async () => {
  const bounds = Object.entries(PARAMETER_RANGES).map(([name, range]) => [name, fc.constantFrom(...range)]);
  const rolls = fc.infiniteStream(fc.noBias(fc.nat(9999)));
  const parameters = fc.record(Object.fromEntries(bounds));
  const property = fc.asyncProperty(rolls, parameters, fc.nat(6), (stream, parameters, mixers) => {
    let tuning = { model: { ...model, parameters, mixers } };
    const random = () => stream.next().value / 10_000;
    for (let step = 0; step < 200; step++) tuning = modelMove(random, tuning.model, WORDY + CHARACTERS)(tuning);
    expect(modelFault(tuning.model)).toBeUndefined();
    return expectRoundTrip(filler(15) + WORDY + CHARACTERS, tuning.model);
  });
  await fc.assert(property, seeded(15));
});

test('so does a model that reads one history alone, or none', async () => {
  for (const pick of [...HISTORY_LETTERS, ...SINGLE_LETTERS].map(letter => `${letter}0`).concat('', 'e6b6a6')) {
    const selectors = [pick, '', '', '', '', ''];
    await expectRoundTrip(`),]${filler(15)}${WORDY}${CHARACTERS}`, { ...model, selectors });
  }
});

test('the table grows with the text, and stops under 80 MB', () => {
  const megabytes = symbols => (modelConstants(model, symbols).tableSize * 4) / 1e6;
  expect(megabytes(2000)).toBeLessThan(15);
  expect(megabytes(3e6)).toBeLessThan(80);
});

test('the coder survives any odds', () => {
  const odds = fc.oneof(fc.constantFrom(0, Infinity, NaN, 1), fc.double({ min: 0, max: 1e9 }));
  const property = fc.property(fc.array(fc.tuple(fc.nat(1), odds), { minLength: 1, size: 'large' }), steps => {
    const coder = createCoder();
    for (const [bit, against] of steps) coder.code(bit, against);
    const digits = coder.finish();
    let [range, value] = [1, 0];
    for (const [bit, against] of steps) {
      for (; range < LEAST_RANGE; range *= 64) value = value * 64 + (digits.shift() ?? 0);
      const split = ((range - 2) / (1 + against)) | 1;
      expect(Number(value < split)).toBe(bit);
      [range, value] = bit ? [split, value] : [range - split, value - split];
    }
  });
  fc.assert(property, seeded(100));
});

test('the decoder uses only arithmetic that every engine must round alike, and no variable but its own', () => {
  const tree = parse(`${decoderText(model, cutText(CHARACTERS, model.alphabet), 'escaped')}0)`, { ecmaVersion: 2022 });
  const own = tree.body[0].expression.arguments[0].params.map(parameter => (parameter.left ?? parameter).name);
  const names = new Set();
  full(tree, node => {
    expect(node.operator ?? '').not.toContain('**');
    if (node.type === 'Identifier' && !own.includes(node.name)) names.add(node.name);
  });
  expect([...names].sort()).toEqual(['Float32Array', 'String', 'document', 'setTimeout', 'unescape']);
});
