import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { minifyTemplates } from '../markup/templates.ts';
import { program, run, TAG } from './minify.fixture.ts';
import { shortFloat } from './numbers.ts';

const shader = (source: string) => run(program(source)).sent[0].trim();

/** Statements in `main`. The names in them are declared nowhere, so they keep their spelling. */
const body = (source: string, before = '') =>
  shader(`${before} void main() { ${source} }`).replace(/.*main\(\)\{|\}$/gs, '');

test.each([
  ['x = 1.0 + 0.50 * 1000.0 - 0.0001;', 'x=1.+.5*1e3-1e-4;'],
  ['x = vec3(1.0, 1.0, 1.0) + vec3(0.0, -0.0, 300.0);', 'x=vec3(1)+vec3(0,-0.,3e2);'],
  ['x = a - -b + +c - --d + 0x1e + 1;', 'x=a- -b+ +c- --d+0x1e +1;'],
  ['x = (a * b) + (c + d) - (e / f) * (g * h);', 'x=a*b+(c+d)-e/f*(g*h);'],
  ['if (a) { if (b) { x = 1; } } else { x = 2; }', 'if(a){if(b)x=1;}else x=2;'],
  ['x = 1; // note\r\n /* another */ y = 2;\r\n', 'x=1;y=2;'],
  ['x = float(${2 * 1024});', 'x=2048.;'],
])('%s becomes %s', (source, expected) => expect(body(source)).toBe(expected));

test('a float keeps its 32-bit value', () => {
  const keeps = (value: number) => {
    expect(Math.fround(Number(shortFloat(value.toExponential())))).toBe(Math.fround(value));
    expect(shortFloat(value.toExponential())).toMatch(/[.e]/);
  };
  fc.assert(fc.property(fc.double({ min: 1e-30, max: 1e30, noNaN: true }), keeps), { seed: 1, numRuns: 300 });
});

test('an expression keeps its value, by the precedence that GLSL shares with JavaScript', () => {
  const operator = fc.constantFrom(...'+ - * / % << >> < == & ^ | && ||'.split(' '));
  const { expression } = fc.letrec<{ expression: string }>(tie => ({
    expression: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('2', '3', '7', '(11)'),
      fc.tuple(tie('expression'), operator, tie('expression')).map(parts => `(${parts.join(' ')})`),
      fc.tuple(tie('expression'), operator, tie('expression')).map(parts => parts.join(' ')),
      fc.tuple(fc.constantFrom('-', '~', '!'), tie('expression')).map(([sign, inner]) => `${sign} (${inner})`),
      fc.tuple(tie('expression'), tie('expression'), tie('expression')).map(([a, b, c]) => `(${a} ? ${b} : ${c})`),
    ),
  }));
  const keeps = (text: string) => {
    expect(new Function(body(`return ${text};`))()).toBe(new Function(`return ${text}`)());
  };
  fc.assert(fc.property(expression, keeps), { seed: 1, numRuns: 200 });
});

describe('a local that is read once', () => {
  test.each([
    ['float one = p + q; x = 1. - one;', 'x=1.-(p+q);'],
    ['vec2 one = p * q, two = one + q; p = two.yx;', 'p=(p*q+q).yx;'],
    ['float one = p + q; if (one > 0.) { x = 1.; }', 'if(p+q>0.)x=1.;'],
    ['float one = p; for (;;) { y++; } while (q) y--; x = one;', 'for(;;)y++;while(q)y--;x=p;'],
    ['float one = p; { float p = 1.; x = one + p + p; }', 'float e=1.;x=p+e+e;'],
    ['float one = -p; y = 2.; x = y -one;', 'y=2.;x=y- -p;'],
  ])('moves in %s', (source, expected) => expect(body(source)).toBe(expected));

  test.each([
    'float one = p.x; p.x = 2.; x = one;',
    'float one = p; p = 2., x = one;',
    'float one = p; x = (p = 2.) + one;',
    'float one = p; change(); x = one;',
    'float one = change(); x = p + one;',
    'float one = p; change(one);',
    'float one = p; x = modf(q, one);',
    'float one = p; one += 1.;',
    'float one = p; x = one * one;',
    'float one = p; if (q) { p = 1.; } x = one;',
    'int count = q; float one = float(count); x = one * 1e5;',
    'float one = p; for (;;) p += one;',
    'float one = p; for (int i = 0; i < 2; i++) { x += one; }',
    'float one = p; for (int i = 0; i < 2; i++) if (q) y++; else x += one;',
    'float one = p; while (q) p--; x = one;',
    'float one = p; for (; q; p = 2.) {} x = one;',
    'float one = p; --p; x = one;',
    'float one = p; x = ++p + one;',
    'float one = p; ++one;',
    'float one = dFdx(p); x = q ? one : 0.;',
    'mediump float low = p; float one = low * low; x = one;',
    'float one = p; x = one; ${glsl`y = one;`}',
  ])('stays in %s', source => expect(body(source)).toMatch(/float [etrn]=/));
});

test('a local may hide a name that its scope no longer uses, and no other', () => {
  expect(
    body(
      'float a = f(), b = f(); x = a * a; if (q) { float c = b * b; x = c * c; } if (q) { float b = b + a; x = b * b; }',
    ),
  ).toBe('float e=f(),t=f();x=e*e;if(q){float e=t*t;x=e*e;}if(q){float r=t+e;x=r*r;}');
  expect(body('for (int i = 0; f(); ) { float a = f(); x = a * a; }')).toBe('for(int e=0;f();){float t=f();x=t*t;}');
});

describe('a copy of a uniform', () => {
  const UNIFORM = 'uniform vec2 wind;';
  test('is replaced', () => expect(body('vec2 one = wind; x = one + one;', UNIFORM)).toBe('x=e+e;'));

  test.each([
    ['vec2 one = wind; one.x = 1.; x = one + one;', UNIFORM],
    ['vec2 one = wind; ++one; x = one + one;', UNIFORM],
    ['vec2 one = wind; ${glsl`one *= 2.;`} x = one + one;', UNIFORM],
    ['vec2 one = wind; one ${glsl`= y`}; x = one + one;', UNIFORM],
    ['vec2 one = wind; ${glsl`{ vec2 wind = f(); y = wind + one; }`} x = one + one;', UNIFORM],
    ['vec2 one = wind; bend(one); x = one + one;', `${UNIFORM} void bend(inout vec2 it) { it *= 2.; }`],
    ['vec2 one = wind; wind *= 2.; x = one + one;', 'vec2 wind;'],
  ])('stays in %s', (source, before) => expect(body(source, before)).toMatch(/^vec2 \w=\w;/));
});

describe('an input that is widened', () => {
  const WIDEN = 'vec4 one = vec4(tint, 1);';
  test('stands for its own part', () =>
    expect(body(`${WIDEN} x = one.xyz * one.rgb;`, 'in vec3 tint;')).toBe('x=e*e;'));

  test.each([
    ['x = one.xyz * one.w;', 'in vec3 tint;'],
    ['one.xyz *= 2.; x = one.xyz;', 'in vec3 tint;'],
    ['tint *= 2.; x = one.xyz * one.xyz;', 'vec3 tint;'],
    ['x = one.xyz * one.xyz;', 'flat in ivec3 tint;'],
    ['x = one.xyz * one.xyz; ${glsl`y = one.w;`}', 'in vec3 tint;'],
  ])('does not in %s after %s', (rest, before) => expect(body(WIDEN + rest, before)).toMatch(/^vec4 \w=vec4/));
});

test('stages that never meet share names, but not those of uniforms, lookups or unread inputs', () => {
  const { sent } = run(`
    gl.shaderSource(0, glsl\`uniform float a; in float b, c; void main() { f(a, a, a, a, a, b, b, c); }\`);
    gl.shaderSource(0, glsl\`in float g, c; void main() { f(g, g, g); }\`);
    gl.shaderSource(0, glsl\`in float h; void main() { f(h); }\`);
    gl.getUniformLocation(0, glsl\`h\`);`);
  expect(sent).toEqual([
    'uniform float e;in float t,r;void main(){f(e,e,e,e,e,t,t,r);}',
    'in float t,r;void main(){f(t,t,t);}',
    'in float n;void main(){f(n);}',
    'n',
  ]);
});

test('unused functions, uniforms, attributes and varyings go, and the picture stays', () => {
  const { sent } = run(
    program(`layout(location = 0) in vec4 corner; layout(location = 1) in vec2 spare; out vec2 unread, shade;
      uniform float idle; float helper() { return idle; } float caller() { return helper(); }
      void main() { unread = spare * 2.; shade = corner.xy; gl_Position = corner; }`) +
      program('in vec2 unread, shade; out vec4 pixel; void main() { pixel = shade.xyxy; }'),
  );
  expect(sent[0]).toBe('layout(location=0)in vec4 t;out vec2 e;void main(){e=t.xy;gl_Position=t;}');
  expect(sent[2]).toBe('in vec2 e;out vec4 t;void main(){t=e.xyxy;}');
});

test('an unread variable stays when giving it a value does something', () => {
  expect(body('float one = change(); float two; two = p++;')).toBe('float e=change(),t;t=p++;');
});

test('a slot that nothing fills goes, and a filled one stays', () => {
  const { code, sent } = run(`
    const features = [{ shine: glsl\`x = 1.0;\` }], pieces = slot => features.map(slot).join('');
    ${program('void main() { ${pieces(it => it.surface)} ${pieces(it => it.shine)} y = ${pieces(it => it.length)} 2; }')}`);
  expect(code).not.toContain('surface');
  expect(code).toContain('it.length');
  expect(sent[0]).toBe('void main(){x=1.;y=2;}');
});

test('a uniform is renamed with its lookups, tagged or not', () => {
  const { sent, warnings } =
    run(`gl.shaderSource(0, glsl\`uniform float wind, rain; void main() { x = wind + rain; }\`);
    gl.getUniformLocation(0, glsl\`wind\`); gl.getUniformLocation(0, 'rain');`);
  expect(sent).toEqual(['uniform float e,t;void main(){x=e+t;}', 'e', 't']);
  expect(warnings).toEqual([]);
});

test.each([
  ['gl.shaderSource(0, document.body.textContent + source);', 'from outside the bundle'],
  ["gl.shaderSource(0, source.replace('wind', 'gust'));", "may reach source.replace('wind', 'gust')"],
  ['gl.shaderSource(0, source); gl.getActiveUniform?.(0, 0);', 'cannot be followed'],
])('names stay, with a warning, after %s', (use, warning) => {
  const { code, warnings } = run(`const source = glsl\`uniform float wind;\`; ${use}`);
  expect(code).toContain('uniform float wind;');
  expect(warnings.join()).toContain(warning);
});

test.each([
  'new Map([[1, text]]).get(1)',
  'new Map().set(1, text).get(1)',
  '[...new Map().set(text, 1)][0][0]',
  '[...new Map().set(text, 1).keys()][0]',
  '[...new Set([text])][0]',
  'Array.from({ length: 1 }, () => text)[0]',
  '[[text]].flat()[0]',
  '[].concat([text])[0]',
  '[text].reduce((all, one) => all + one, "")',
  'Object.values({ text })[0]',
  'same(same(same(text)))',
])('an ordinary string is followed through %s, and keeps its name', path => {
  const { sent } = run(`const text = 'x = wind', same = value => value;
    ${program(`uniform float wind; void main() { \${${path}}; }`)}`);
  expect(sent[0]).toBe('uniform float wind;void main(){x = wind;}');
});

test("a helper's callers do not see each other's values", () => {
  const { warnings } = run(`const times = (count, make) => Array.from({ length: count }, make);
    times(2, () => [1, 2])[0].slice(1); ${program('void main() { ${times(2, () => glsl`x++;`).join("")} }')}`);
  expect(warnings).toEqual([]);
});

const LOOK_UP = 'const find = name => gl.getUniformLocation(0, name); find(glsl`none`);';

test.each([
  'new Proxy({}, { get: (_, name) => find(name) }).windSpeed',
  'new Proxy({}, { set(_, name) { return find(name); } }).windSpeed = 1',
  'Proxy.revocable({}, { get: (...args) => find(args[1]) }).proxy.windSpeed',
  'function windSpeed() {} find(windSpeed.name)',
  'class windSpeed {} find(new windSpeed().constructor.name)',
  'class Uniforms { windSpeed; } Object.keys(new Uniforms()).forEach(find)',
  'class Uniforms { static windSpeed = 1; } for (const name in Uniforms) find(name)',
  'Object.keys(JSON.parse(\'{"windSpeed":1}\')).forEach(find)',
  'Object.keys(Object.defineProperty({}, "windSpeed", { enumerable: true })).forEach(find)',
  'find(/windSpeed/.source)',
  'find(Symbol("windSpeed").description)',
  'find(new URL("a:windSpeed").pathname)',
  'new URLSearchParams("windSpeed=1").forEach((_, name) => find(name))',
  'find(decodeURIComponent("%77indSpeed"))',
  'try { throw "windSpeed"; } catch (name) { find(name); }',
  'find("wind-speed".replace(/-(.)/, (_, letter) => letter.toUpperCase()))',
  'find([..."deepSdniw"].reverse().join(""))',
  'function* ask() { find(yield); } const asker = ask(); asker.next(); asker.next("windSpeed")',
  'const uniforms = { set any(name) { find(name); } }; uniforms[["any"][0]] = "windSpeed"',
  'Reflect.apply(find, 0, ["windSpeed"])',
  'find(({ toString: () => "windSpeed" }) + "")',
])('a uniform keeps the name that is asked for by %s', lookup => {
  const source = 'gl.shaderSource(0, glsl`uniform float windSpeed; void main() { x = windSpeed; }`);';
  const { sent } = run(`${source} ${LOOK_UP} ${lookup}`);
  expect(sent[0]).toContain(`uniform float ${sent.at(-1)};`);
});

test.each([
  'Object.entries({ HALF: "1./2." }).map(([name, value]) => `#define ${name} ${value}\\n`).join("")',
  '"#define " + "HALF" + " 1./2.\\n"',
  '"#define HA" + "LF 1./2.\\n"',
  '["#", "define", " HALF 1./2.\\n"].join("")',
  '["#define", "HALF", "1./2.\\n"].join(" ")',
  '"#define /* a */ HALF 1./2.\\n"',
  'glsl`#define ${"HALF"} 1./2.\n`',
  'glsl`#${"define"} HALF 1./2.\n`',
  'glsl`#define ` + glsl`HALF 1./2.\n`',
])('a macro keeps the parentheses around it when made by %s', define => {
  const { sent } = run(program(`\${${define}}void main() { x = y / (HALF); }`));
  expect(sent[0]).toMatch(/HALF 1\.\/2\.\n.*\/ ?\(HALF\)/);
});

test('a piece that finishes a directive keeps its spaces and parentheses', () => {
  expect(shader('${"#define ONE"} (1.)\n void main() {}')).toMatch(/^#define ONE \(1\.\)\n/);
  expect(shader('#define TWICE(x) ${glsl`2. * (x) + 0.`}\n')).toMatch(/\* \(\w\) \+/);
});

test("a canvas's size in a hole costs no names", () => {
  const { code, warnings } = minifyTemplates(
    TAG + program('uniform float wind; void main() { x = wind * ${canvas.width}.; }'),
  );
  expect(code).not.toContain('wind');
  expect(warnings).toEqual([]);
});
