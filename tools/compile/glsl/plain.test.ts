import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { describe, expect, test } from 'vitest';
import { minifyTemplates } from '../markup/templates.ts';

/** Runs a program, and gives what it hands to WebGL as shaders and names, and what it hands to anything else. */
const execute = (code: string) => {
  const [shaders, names, others]: unknown[][] = [[], [], []];
  const lookUp = (_: unknown, name: string) => names.push(name);
  const gl = {
    shaderSource: (_: unknown, text: string) => shaders.push(text),
    getUniformLocation: lookUp,
    getAttribLocation: lookUp,
    shortLookUp: lookUp,
  };
  const page = {};
  new Function('gl', 'show', 'page', code)(gl, value => others.push(value), page);
  return { shaders, names, others, page };
};

const run = (code: string, markup?: string) => {
  const { code: minified, warnings } = minifyTemplates(code, markup);
  return { ...execute(minified), warnings };
};

const TYPED = 'void main() { gl_FragColor = vec4(1.0, 1.0, 1.0, 1.0); }';
const SHORT = 'void main(){gl_FragColor=vec4(1);}';

test.each([
  ['a literal', `gl.shaderSource(0, '${TYPED}')`],
  ['a template', `gl.shaderSource(0, \`\n// White \\\`paint\\\`.\n${TYPED} // Done.\`.trim())`],
  ['helpers', `const send = text => gl.shaderSource(0, text); function link(text) { send(text); } link('${TYPED}');`],
  [
    'a method',
    `class Program { constructor(from) { gl.shaderSource(0, from.text); } } new Program({ text: '${TYPED}' })`,
  ],
  ['a list', `['${TYPED}'].forEach(text => text != null && gl.shaderSource(0, text))`],
  [
    'a row of +',
    `gl.shaderSource(0, 'void ma' + /* Cut. */ ('in() { // Pa' + 'int\\n') + 'gl_FragColor = vec4(1.' + '0); }')`,
  ],
  ['joined lines', `gl.shaderSource(0, ['void main() { // Paint', 'gl_FragColor = vec4(1.0);', '}'].join('\\n'))`],
  ['+=', `let text = 'void main() { '; text += 'gl_FragColor = vec4(1.0); }'; gl.shaderSource(0, text)`],
  ['holes', `const paint = 'gl_FragColor = vec4(1.0);'; gl.shaderSource(0, \`void main() { \${paint} }\`)`],
  ['holes at the ends', `gl.shaderSource(0, 'void main() { '.trim() + 'gl_FragColor = vec4(1.0);' + (0 ? '' : '}'))`],
])('a shader is minified through %s', (_, code) => {
  expect(run(code)).toMatchObject({ shaders: [SHORT], warnings: [] });
});

test('holes keep their values, and the sums before a string stay sums', () => {
  const code = `const send = (count, size) => gl.shaderSource(0,
    'void main() { gl_FragColor = vec' + size + '(' + (count + 1) + '.0, ' + count + '.50' + \`, \${count + size + '.0'}); }\`);
    send(2, 3);`;
  expect(run(code).shaders).toEqual(['void main(){gl_FragColor=vec3(3.0,2.50,5.0);}']);
});

describe('names', () => {
  const stages = `
    gl.shaderSource(0, '#version 300 es\\n in vec4 corner; uniform float zoom; out vec4 shade;' +
      'void main() { shade = gl_Position = corner * zoom; }');
    gl.shaderSource(0, \`#version 300 es
      in vec4 shade; out vec4 pixel; void main() { pixel = shade; }\`);
    gl.getAttribLocation(0, 'corner');`;

  test('are shortened in both stages and in the lookups', () => {
    const { shaders, names } = run(`${stages} const find = name => gl.getUniformLocation(0, name); find('zoom');`);
    const [corner, zoom] = names;
    const shade = String(shaders[0]).match(/out vec4 (\w);/)![1];
    expect(`${corner}${zoom}`).toHaveLength(2);
    expect(shaders[0]).toBe(
      `#version 300 es\nin vec4 ${corner};uniform float ${zoom};out vec4 ${shade};void main(){${shade}=gl_Position=${corner}*${zoom};}`,
    );
    expect(shaders[1]).toContain(`#version 300 es\nin vec4 ${shade};`);
  });

  test.each([
    ['the keys of an object', 'for (const name in { zoom: 1 }) gl.getUniformLocation(0, name)'],
    ['a joined string', `for (const end of ['om']) gl.getUniformLocation(0, 'zo' + end)`],
    ['a method under another name', `gl.shortLookUp(0, 'zoom')`],
    ['a script outside the bundle', '', '<script src></script>'],
  ])('stay for %s', (_, lookup, markup?) => {
    expect(run(stages + lookup, markup).shaders[0]).toContain('uniform float zoom;');
  });

  test('stay where the other stage is left as typed', () => {
    const other = `const other = 'in vec4 shade; void main() {}'; show(other); gl.shaderSource(0, other);`;
    expect(run(stages + other).shaders[0]).toContain('out vec4 shade;');
  });

  test('an attribute stays in use, so that it keeps its location', () => {
    const { shaders, names } = run(`gl.getAttribLocation(0, 'tint');
      gl.shaderSource(0, 'attribute vec4 tint; varying vec4 unread; void main() { unread = tint; }');`);
    expect(shaders[0]).toMatch(new RegExp(`\\{\\w=${names[0]};\\}`));
  });
});

test.each([
  'show(text)',
  'show({ nested: [() => text] }.nested[0]())',
  'show(JSON.stringify({ text }))',
  'page.title = "Shader: " + text',
  'Object.assign(page, { title: text })',
  '[text].forEach(show)',
  'show(text.length)',
  'show(text[11])',
  'show([...text].length)',
  'const { length } = text; show(length)',
  'const measure = ({ length }) => length; show(measure(text))',
  'show(text.includes("1.0"))',
  `show(text === "${TYPED}")`,
  `show(["${TYPED}"].includes(text))`,
  `show({ "${TYPED}": 1 }[text])`,
  'try { throw text; } catch (thrown) { show(thrown); }',
])('a shader stays as typed, with a warning, beside %s', use => {
  const code = `const text = '${TYPED}'; gl.shaderSource(0, text); ${use}`;
  expect(run(code)).toEqual({ ...execute(code), warnings: [expect.stringMatching(/^A shader was not minified/)] });
});

test.each([
  ['never reaches WebGL', `show('${TYPED}'); gl.shaderSource(0, page.none)`],
  ['is not GLSL', `gl.shaderSource(0, 'print( "a  b" );')`],
  ['has a continued line', `gl.shaderSource(0, 'void ma\\\\\\nin() { }')`],
  ['may be in a comment', `let text = 'a = 1.0; // Not'; text += ' b = 1.0;\\n c = 1.0;'; gl.shaderSource(0, text)`],
  ['continues a number', `let text = 'x = ' + 3; text += '.0 ;'; gl.shaderSource(0, text)`],
  ['continues a name', `let text = 'float side ; side = box.'; text += 'x ; float x ;'; gl.shaderSource(0, text)`],
  ['is joined to a valueOf', `gl.shaderSource(0, 'x = ' + { valueOf: () => 2 } + ' ;')`],
  ['eval may read', `const text = '${TYPED}'; gl.shaderSource(0, text); show(eval('text'))`],
])('a string that %s stays as typed', (_, code) => {
  expect(run(code)).toMatchObject(execute(code));
});

test('the code after a shader maps to its own line', () => {
  const { code, map } = minifyTemplates(`gl.shaderSource(0, 'void main() {' +\n'}' +\n'');\nshow(1);`);
  const line = code.split('\n').indexOf('show(1);') + 1;
  expect([line, originalPositionFor(new TraceMap(map), { line, column: 0 }).line]).toEqual([2, 4]);
});
