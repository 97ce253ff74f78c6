import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../test/support/project.ts';
import { FULL_MODELS } from '../pack/presets.ts';
import { UserError } from '../shared/errors.ts';
import { readTuning, TUNING_FILE, writeTuning } from './tuning.ts';

const [model] = FULL_MODELS;
const read = content => readTuning(temporaryFolder({ [TUNING_FILE]: content }));
const withModel = change => JSON.stringify({ version: 2, model: { ...model, ...change } });

test('a tuning is read back as written, and nothing else is left behind', () => {
  const folder = temporaryFolder();
  expect(readTuning(folder)).toBeUndefined();
  writeTuning(folder, { model, compiler: { inline: 2 } });
  expect(readTuning(folder)).toEqual({ model, compiler: { inline: 2 } });
  expect(readdirSync(folder)).toEqual([TUNING_FILE]);
});

test('it survives being saved with a byte order mark, CRLF or UTF-16', () => {
  const text = `\ufeff${JSON.stringify({ version: 2, model }, null, 2).replaceAll('\n', '\r\n')}`;
  for (const encoding of ['utf8', 'utf16le']) expect(read(Buffer.from(text, encoding)).model).toEqual(model);
});

test('version 1 gains the parameter that it lacked, and loses the picks that read nothing', () => {
  const { eagerness, ...parameters } = model.parameters;
  const old = { ...model, selectors: model.selectors.with(0, 'c0q3q0'), parameters };
  expect(read(JSON.stringify({ version: 1, model: old })).model).toEqual({
    ...model,
    selectors: model.selectors.with(0, 'c0q0'),
    parameters: { ...parameters, eagerness: 0 },
  });
});

test.each([
  ['', /not JSON/],
  [withModel({}).slice(0, 99), /not JSON/],
  ['null', /not an object/],
  ['{}', /"version"/],
  ['{"version":3,"model":7}', /version 3, from a newer pinch3d/],
  ['{"version":1,"model":null}', /"model"/],
  ['{"version":1,"compiler":{"inline":"2"}}', /"compiler"/],
  [withModel({ alphabet: model.alphabet.replace('A', 'B') }), /"alphabet"/],
  ...['</script>', '${a}', 'a`', 'a\\', 'éé', 'a'.repeat(17)].map(phrase => [
    withModel({ alphabet: model.alphabet.replace('·', () => `‹${phrase}›`) }),
    /"alphabet"/,
  ]),
  [withModel({ selectors: [] }), /"selectors"/],
  [withModel({ selectors: [...model.selectors, 'z9'] }), /"z9" is not a selector/],
  [withModel({ mixers: 0.5 }), /"mixers"/],
  [withModel({ parameters: { ...model.parameters, memory: '1);alert(1' } }), /"memory" must be a number/],
])('a bad file is named, with the cause: %#', (content, cause) => {
  expect(() => read(content)).toThrow(UserError);
  expect(() => read(content)).toThrow(new RegExp(`^${TUNING_FILE}.*${cause.source}`));
});
