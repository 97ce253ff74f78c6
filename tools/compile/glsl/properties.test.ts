import { expect, test } from 'vitest';
import { program, run } from './minify.fixture.ts';

const drawing = (hole: string) => program(`uniform float wind; void main() { x = wind; \${${hole}} }`);

test.each([
  'const collider = {}; collider.surface = document.surface;',
  'const hit = { surface: document.body.textContent };',
  'const collider = { ...{ surface: document.surface } };',
  'const collider = Object.assign({}, { surface: document.surface });',
  'const all = new WeakMap(); all.set(document, {}); all.get(document).surface = document.surface;',
  "const hit = { surface: 'wind' }; hit.surface.includes('w');",
])("another object's property of the same name costs nothing: %s", other => {
  const { sent, warnings } = run(`${other} const features = [{ surface: glsl\`y = 1.0;\` }];
    ${drawing("features.map(feature => feature.surface).join('')")}`);
  expect(warnings).toEqual([]);
  expect(sent[0]).toBe('uniform float e;void main(){x=e;y=1.;}');
});

// `pick` mixes in a literal, so that an object which is lost on the way leaves no empty set to show it.
const SETUP = `const text = 'y = wind;', full = { code: text }, bare = { code: '' };
  const pick = object => (document.never ? { code: '' } : object);`;

test.each([
  'found = { ...full }',
  'found = Object.assign({}, bare, full)',
  'Object.assign(...[bare, full]); found = bare',
  'const { other, ...rest } = full; found = rest',
  'found = Object.create(full)',
  'found = { __proto__: full }',
  'found = {}; found.__proto__ = full',
  'found = {}; Object.setPrototypeOf(found, full)',
  'found = {}; Object.defineProperties(found, Object.getOwnPropertyDescriptors(full))',
  'found = {}; Reflect.set(found, "code", full.code)',
  'found = {}; for (const key in full) found[key] = full[key]',
  'found = Object.fromEntries(Object.entries(full))',
  'found = structuredClone(full)',
  'found = new WeakRef(full).deref()',
  'found = full.valueOf()',
  'found = [full].copyWithin(0, 0)[0]',
  'found = [full].map(Object.freeze)[0]',
  'new Set([full]).forEach((_, item) => { found = item; })',
  '[found] = { *[Symbol.iterator]() { yield full; } }',
  'try { throw full; } catch (thrown) { found = thrown; }',
  'class Holder { code = text; } found = new Holder()',
  'function own() { return this; } found = own.call(full)',
  'function fill() { for (const key in full) this[key] = full[key]; } fill.call(bare); found = bare',
  'const { assign } = Object; assign(bare, full); found = bare',
  'pick(new WeakRef(bare).deref()).code = text; found = bare',
  'Object.assign(pick(new WeakRef(bare).deref()), full); found = bare',
  'found = { get code() { return text; } }',
  'found = { ...new WeakRef(full).deref() }',
])('a property is followed through %s', path => {
  const { sent } = run(`${SETUP} let found; ${path}; ${drawing('pick(found).code')}`);
  expect(sent[0]).toMatch(/^uniform float (\w+);.*y ?= ?\1;/);
});
