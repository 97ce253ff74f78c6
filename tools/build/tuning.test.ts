import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../test/support/project.ts';
import { FULL_MODELS } from '../pack/presets.ts';
import { UserError } from '../shared/errors.ts';
import { readTuning, TUNING_FILE, writeTuning } from './tuning.ts';

const [model] = FULL_MODELS;
const read = content => readTuning(temporaryFolder({ [TUNING_FILE]: content }));
const withModel = change => JSON.stringify({ version: 1, model: { ...model, ...change } });

test('a tuning is read back as written, and nothing else is left behind', () => {
  const folder = temporaryFolder();
  expect(readTuning(folder)).toBeUndefined();
  writeTuning(folder, { model, compiler: { inline: 2 } });
  expect(readTuning(folder)).toEqual({ model, compiler: { inline: 2 } });
  expect(readdirSync(folder)).toEqual([TUNING_FILE]);
});

test('it survives being saved with a byte order mark, CRLF or UTF-16', () => {
  const text = `\ufeff${JSON.stringify({ version: 1, model }, null, 2).replaceAll('\n', '\r\n')}`;
  for (const encoding of ['utf8', 'utf16le']) expect(read(Buffer.from(text, encoding)).model).toEqual(model);
});

test.each([
  ['', /not JSON/],
  [withModel({}).slice(0, 99), /not JSON/],
  ['null', /not an object/],
  ['{}', /"version"/],
  ['{"version":2,"model":7}', /version 2, from a newer pinch3d/],
  ['{"version":1,"model":null}', /"model"/],
  ['{"version":1,"compiler":{"inline":"2"}}', /"compiler"/],
  [withModel({ alphabet: model.alphabet.replace('a', 'b') }), /"alphabet"/],
  [withModel({ selectors: [] }), /"selectors"/],
  [withModel({ selectors: [...model.selectors, 'z9'] }), /"z9" is not a selector/],
  [withModel({ mixers: 0.5 }), /"mixers"/],
  [withModel({ parameters: { ...model.parameters, memory: '1);alert(1' } }), /"memory" must be a number/],
])('a bad file is named, with the cause: %#', (content, cause) => {
  expect(() => read(content)).toThrow(UserError);
  expect(() => read(content)).toThrow(new RegExp(`^${TUNING_FILE}.*${cause.source}`));
});
