import { describe, expect, test } from 'vitest';
import { emitScript } from '../emit.ts';
import { minifyTemplates } from '../markup/templates.ts';
import { NAME_MARK } from './link.ts';

/** Compiles and runs a program, with the spelling for the packer unless `isPacked` is false. Gives all the text that it hands out. */
const run = async (source: string, isPacked = true) => {
  const { code, linking } = minifyTemplates(`const glsl = String.raw; ${source}`, '', true);
  // In a program this small, the settings of the knob change places.
  const knobs = { packedShaders: +!isPacked };
  const prepared = {
    dir: '',
    code,
    linking,
    keep: [],
    maps: [],
    sourceMap: false,
    markup: '',
    files: {},
    warnings: [],
  };
  const { script, warnings } = await emitScript(prepared, knobs);
  expect(script).not.toContain(NAME_MARK);
  const sent: string[] = [];
  const record = (_: unknown, text: string) => sent.push(text);
  new Function('gl', script)({ shaderSource: record, getUniformLocation: record, show: record, count: 3 });
  return { sent, warnings, isLinked: !!linking };
};

const send = (source: string) => `gl.shaderSource(0, glsl\`${source}\`); gl.getUniformLocation(0, glsl\`none\`);`;
const body = async (source: string) => (await run(send(`void main() { ${source} }`))).sent[0].slice(12, -1);

const WINDY = `
  const sway = strength => glsl\`x += lean * float(\${strength});\`;
  gl.shaderSource(0, glsl\`uniform float wind, rain; void main() { float lean = wind * rain; \${sway(0.5)} }\`);
  gl.getUniformLocation(0, glsl\`rain\`);`;

test('joined pieces are minified as one, and their lookups follow', async () => {
  expect((await run(WINDY)).sent).toEqual(['uniform float eA;uniform float eB;void main(){x+=eA*eB*.5;}', 'eB']);
  expect((await run(WINDY, false)).sent).toEqual(['uniform float t,e;void main(){x+=t*e*.5;}', 'e']);
});

test('the marks go when the passes cannot run', async () => {
  const { sent, warnings } = await run(
    `${WINDY} class Base { constructor() { return {}; } } class Odd extends Base { #own() {} } gl.show(0, new Odd());`,
  );
  expect(warnings).toHaveLength(1);
  expect(sent.slice(0, 2)).toEqual(['uniform float t,e;void main(){float r=t*e;x+=r*float(0.5);}', 'e']);
});

test('a piece that stays apart keeps in step, and a hole for a number hides nothing', async () => {
  const { sent } = await run(`
    const more = gl.count ? glsl\`y = lean;\` : '';
    ${send('void main() { float lean = f(); x = lean; ${more} } void other() { float one = p; x = max(one, float(${gl.count * 2})); }')}
    gl.shaderSource(0, glsl\`void main() { other(); }\`);`);
  expect(sent[0]).toBe('void main(){float A=f();x=A;y=A;}void eA(){x=max(p,float(6));}');
});

describe('a local that is no longer needed', () => {
  test('stands for a later one', async () => {
    expect(await body('float a = f(), b = a * a; x = b * b;')).toBe('float A=f();A=A*A;x=A*A;');
  });

  test.each([
    'float a = f(); float b = f(); x = b * b + a * a;',
    'vec2 a = f(); x = a * a; float b = f(); x = b * b;',
    'float a[2]; f(a); float b = f(); x = b * b;',
    'const float a = 2.; x = a * a; float b = f(); x = b * b;',
    'if (q) { float a = f(); x = a * a; } float b = f(); x = b * b;',
    'float a = f(); for (;;) { x = a * a; float b = f(); x = b * b; }',
    'for (float a = 0.; a < 2.; a++) { float b = f(); x = b * b; }',
    'float a = f(); x = a * a; float b; f(b);',
  ])('is not found in %s', async source => expect((await body(source)).match(/(float|vec2) [A-Z]/g)).toHaveLength(2));

  test('is not a parameter that is handed back', async () => {
    const { sent } = await run(
      send('void set(out float a) { a = 1.; float b = f(); x = b * b; } void main() { set(x); }'),
    );
    expect(sent[0]).toContain('float B=f();');
  });
});

test('text that is joined to a piece or a name keeps its spaces', async () => {
  const piece = await run(`${WINDY} gl.show(0, \`Not used ( yet ): \${glsl\`x = rain;\`}\`);`);
  expect(piece.sent[2]).toMatch(/^Not used \( yet \): x=\w+;$/);
  const name = await run(`${WINDY} gl.show(0, \`No ( 1.0 ) \${glsl\`rain\`}\`);`);
  expect(name.sent.slice(1)).toEqual(['eB', 'No ( 1.0 ) eB']);
});

test.each(["'sky' + NAME", "NAME + 'Place'", "'sky.' + NAME", "'#' + NAME", "'//' + NAME", '0 + NAME', 'NAME + 0'])(
  'the key %s is the same whether the compiler joins it or the game does',
  async key => {
    const { sent, isLinked } = await run(`
      ${send('uniform float wind, rain; void main() { x = wind + rain; }')}
      const places = {};
      for (const name of [glsl\`wind\`, glsl\`rain\`]) places[${key.replace('NAME', 'name')}] = gl.getUniformLocation(0, name);
      gl.show(0, places[${key.replace('NAME', 'glsl`wind`')}]);
      gl.show(0, places[${key.replace('NAME', 'glsl`rain`')}]);`);
    expect([isLinked, ...sent.slice(-2)]).toEqual([true, 3, 4]);
  },
);

test('members of uniform blocks in different stages do not share a name', async () => {
  const { sent } = await run(`
    ${send('uniform Camera { mat4 view, lens; }; void main() { gl_Position = lens * view[0]; }')}
    ${send('uniform Light { vec4 tint, glow; }; void main() { x = tint + glow; }')}`);
  const members = [...sent.join().matchAll(/(?:mat4|vec4) (\w+);/g)].map(([, name]) => name);
  expect(new Set(members).size).toBe(4);
});

test('a name that the program spells is neither changed nor handed out', async () => {
  const { sent, isLinked } = await run(`
    ${send('uniform float wind, rain; void main() { x = wind + rain; }')}
    for (const name of ['wind', 'eA']) gl.getUniformLocation(0, name);`);
  expect([isLinked, sent[0]]).toEqual([true, 'uniform float wind;uniform float eB;void main(){x=wind+eB;}']);
});

test.each([
  ['a macro', '#define ONE 1.\nvoid main() { float a = f(); x = a * a; }'],
  ['a piece of an expression', 'void main() { float a = f(); x = max(a, ${glsl`a * 2.`}); }'],
  ['half a block', 'void main() { float a = f(); ${glsl`if (a > 0.) {`} x = a; } }'],
  ['an ordinary string', "void main() { float a = f(); x = a * ${'p'} * a; }"],
  ['low precision', 'precision mediump float; void main() { float a = f(); x = a * a; }'],
])('shaders with %s are not linked', async (_, source) => expect((await run(send(source))).isLinked).toBe(false));
