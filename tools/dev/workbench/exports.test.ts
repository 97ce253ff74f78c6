import { expect, test } from 'vitest';
import { readModule } from './exports.ts';

const names = text => readModule('a.ts', text).exports.map(({ name }) => name);
const parameters = list => readModule('a.ts', `export const f = (${list}) => 0;`).exports[0]?.parameters;

test('finds every form of export, but not types, plain numbers or what is passed on', () => {
  const text = `
    import { imported } from './b.ts';
    const local = make();
    export const one = make(), [two, three] = make(), { four } = make(), SIZE = 4;
    export function five() {}
    export { local as six, imported };
    export default local;
    export type Seven = number;
    export * from './b.ts';
    export { eight } from './b.ts';`;
  expect(names(text)).toEqual(['one', 'two', 'three', 'four', 'five', 'six', 'default']);
});

test('a function is callable if sliders can fill what it requires', () => {
  expect(parameters('a: number, b = -2.5, c = true, d: number = a, e?: string, ...rest: Shape[]')).toEqual([
    { name: 'a', kind: 'number', initial: 1 },
    { name: 'b', kind: 'number', initial: -2.5 },
    { name: 'c', kind: 'boolean', initial: true },
    { name: 'd', kind: 'number', formula: 'a' },
    { name: '', kind: 'other' },
    { name: '', kind: 'other' },
  ]);
  expect(parameters('shape: Shape')).toBeUndefined();
  expect(parameters('{ x }: Vec')).toBeUndefined();
});

test('reads the call to rasterize', () => {
  const { layers, numbers } = readModule('a.ts', 'const SIZE = 256;\nawait rasterize([stone, ...woods], SIZE);');
  expect(layers).toEqual({ names: ['stone', 'woods'], size: 'SIZE' });
  expect(numbers).toEqual({ SIZE: 256 });
  const mixed = readModule('a.ts', 'rasterize(icons, 16); textures([...(await rasterize(walls, 64)), sign]);');
  expect(mixed.layers).toEqual({ names: ['await', 'rasterize', 'walls', 'sign'], size: 64 });
});

test('places are right after text that is not ASCII', () => {
  expect(readModule('a.ts', '// ééé 🐧🐧🐧\nexport const a = () => 1;\n\n\n').exports[0].line).toBe(2);
  expect(() => readModule('a.ts', '// ééé 🐧🐧🐧\nf(;\n\n\n\n')).toThrow('a.ts:2:3: Unexpected token');
});
