import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { excerptSounds } from './entry-sounds.ts';

const HEAD = "import { createRandom, createSpeaker, play, sound, startLoop, times, tone } from 'pinch3d';\n";
const BEEP = "sound(1, [1], tone('sine', [440]))";
const excerpt = (text, helpers) => excerptSounds('main.ts', HEAD + text, helpers);
const names = (text, helpers) => excerpt(text, helpers).exports.map(({ name }) => name);

test.each(readdirSync('templates'))('every sound of the %s template is found', template => {
  const text = readFileSync(`templates/${template}/src/main.ts`, 'utf8');
  const written = [...text.matchAll(/const (\w+) = (sound|zzfx|song|createEngineNote)\(/g)].map(([, name]) => name);
  const { exports, notes, code } = excerptSounds('main.ts', text);
  expect(exports.map(({ name }) => name)).toEqual(written);
  expect(notes).toEqual([]);
  expect(code).not.toMatch(/(startLoop|createRenderer|createSpeaker)\(|document/);
});

test.each([
  [`const speaker = createSpeaker(), a = ${BEEP}; export const b = ${BEEP} as Sound;`, ['a', 'b']],
  [
    `const all = { a: ${BEEP} }, list = times(2, () => ${BEEP}), more = [1].map(() => ${BEEP});`,
    ['all', 'list', 'more'],
  ],
  ['function beep(hz = 1): Sound { return sound(1, [1], tone("sine", [hz])) } const a = beep(2);', ['beep', 'a']],
  [`startLoop(() => play(speaker, ${BEEP}), () => play(speaker, ${BEEP}));`, ['unnamed', 'unnamed2']],
  [`const main = async () => { const a = ${BEEP}; startLoop() }; main();`, ['a']],
  [`const audio = { speaker: createSpeaker(), a: ${BEEP} };`, ['a']],
  ["import { zzfx as z } from 'pinch3d'; const a = z(1);", ['a']],
  ["import * as e from 'pinch3d'; const { zzfx } = e, a = e.zzfx(1), b = zzfx(1), c = e.createSpeaker();", ['a', 'b']],
  ["import { ring, start } from './b.ts'; const a = ring(1), game = start(a);", ['a']],
  ['const f = sound => { const a = sound(1) };', []],
])('finds the sounds of %s', (text, expected) => {
  expect(names(text, ['ring'])).toEqual(expected);
  expect(excerpt(text, ['ring']).code).not.toMatch(/(startLoop|createSpeaker|start)\(/);
});

test.each([
  ['const size = createSpeaker().context.sampleRate;'],
  ['const size = innerWidth;'],
  ['const size = await 1;'],
  ['let size = 1; size = 2;'],
  ['const size = [1]; size.push(2);'],
  ['const size = [1]; size[0]++;'],
  ['const size = []; Object.assign(size, [1]);'],
  ['const size = []; fill(size);'],
  ['const random = createRandom(1), size = random();'],
  ['for (const size of [1, 2]) var _ = 0; '],
])('after %s a sound is left out, and the next is not', setUp => {
  const { exports, notes, code } = excerpt(`${setUp}\nconst a = sound(1, size), b = ${BEEP};`);
  expect(exports.map(info => info.name)).toEqual(['b']);
  expect(notes).toEqual([`main.ts:3: a needs size, which only the running game has.`]);
  expect(code).not.toContain('size');
});

test('a sound that the game alters is left out', () => {
  expect(excerpt(`const a = ${BEEP}; a.seconds = 2;`)).toMatchObject({
    exports: [],
    notes: ['main.ts:2: a is changed by the game.'],
  });
});
