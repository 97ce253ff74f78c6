// Programs that draw with shaders and return their pixels. Each is run as written and as minified.

/** `draw` links two shaders, lets `bind` set uniforms, and gives 24x24 pixels. `gl` comes from the page. */
const DRAW = `
const glsl = (parts, ...values) => String.raw({ raw: parts }, ...values);
const draw = (vertex, fragment, bind) => {
  const program = gl.createProgram();
  const attach = (stage, source) => {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader) + source);
    gl.attachShader(program, shader);
  };
  attach(gl.VERTEX_SHADER, vertex);
  attach(gl.FRAGMENT_SHADER, fragment);
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program));
  gl.useProgram(program);
  bind?.(name => gl.getUniformLocation(program, name));
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  const pixels = new Uint8Array(24 * 24 * 4);
  gl.readPixels(0, 0, 24, 24, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  globalThis.drawn = [...pixels];
};`;

const tagged = (text: string): string => `glsl\`${text.replace(/[\\`]|\$(?=\{)/g, '\\$&')}\``;

export interface Transition {
  name: string;
  glsl: string;
  paramsTypes: Record<string, string>;
  defaultParams: Record<string, unknown>;
}

/** A shader of gl-transitions, in GLSL ES 1.00, between the pieces that its specification promises. */
export const transitionProgram = ({ glsl, paramsTypes, defaultParams }: Transition): string => {
  const setters = Object.entries(paramsTypes).map(([name, type]) => {
    const values = [defaultParams[name] ?? 0].flat().map(Number);
    const setter = `uniform${type.match(/vec(\d)/)?.[1] ?? 1}${/^(float|vec)/.test(type) ? 'f' : 'i'}v`;
    return `gl.${setter}(uniform('${name}'), [${values}]);`;
  });
  return `${DRAW}
  draw(
    glsl\`attribute vec2 _corner; varying vec2 _uv;
    void main() { _uv = _corner * 0.5 + 0.5; gl_Position = vec4(_corner, 0.0, 1.0); }\`,
    glsl\`precision highp float; varying vec2 _uv; uniform float progress, ratio;
    vec4 getFromColor(vec2 uv) { return vec4(uv, fract(uv.x * 5.0), 1.0); }
    vec4 getToColor(vec2 uv) { return vec4(fract(uv.y * 3.0), 1.0 - uv, 1.0); }
    \${${tagged(glsl)}}
    void main() { gl_FragColor = transition(_uv); }\`,
    uniform => {
      gl.uniform1f(uniform(glsl\`progress\`), 0.4);
      gl.uniform1f(uniform(glsl\`ratio\`), 1.5);
      ${setters.join('\n')}
    });`;
};

/** One of the effects that three.js offers, with every uniform given a value by its type alone. */
export const effectProgram = (fragment: string): string => `${DRAW}
  draw(
    glsl\`#version 300 es
    layout(location = 0) in vec2 corner; out vec2 vUv;
    void main() { vUv = corner * 0.5 + 0.5; gl_Position = vec4(corner, 0.0, 1.0); }\`,
    glsl\`#version 300 es
    precision highp float; out vec4 pixel;
    \${${tagged(fragment.replaceAll('gl_FragColor', 'pixel').replaceAll('varying ', 'in ').replaceAll('texture2D', 'texture'))}}\`,
    uniform => { uniform(glsl\`none\`); fillUniforms(); });`;

const VERTEX = `
  layout(location = 0) in vec2 corner;
  out vec2 place;
  void main() { place = corner * 0.5 + 0.5; gl_Position = vec4(corner, 0.0, 1.0); }`;

/** GLSL ES 3.00. The shaders are the text of templates, so they may have holes that read `script`'s variables. */
const program = (fragment: string, { vertex = VERTEX, bind = '', script = '' } = {}): string => `${DRAW}
  ${script}
  const stage = source => glsl\`#version 300 es
    precision highp float;
    \${source}\`;
  draw(stage(glsl\`${vertex}\`), stage(glsl\`
    in vec2 place;
    out vec4 pixel;
    ${fragment}\`), uniform => { ${bind} });`;

const numbered = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');

export const PROGRAMS: Record<string, string> = {
  'a thousand globals and a thousand locals': program(`
    ${numbered(1000, index => `float global${index} = ${(index % 17) + 1}.0;`)}
    float sum(float local0) {
      ${numbered(999, index => `float local${index + 1} = fract(local${index} + global${index} * 0.01 + local${index} * 0.001);`)}
      return local999 * global999 / 14.0;
    }
    void main() { pixel = vec4(sum(place.x), place, 1.0); }`),
  'integer hashes and noise': program(`
    uint scramble(uvec2 cell) {
      uint state = (cell.x * 747796405u) ^ (cell.y * 0x9E3779BEu + 0x1Eu);
      state ^= state >> 16u;
      state = (state << 3u) | (state >> (32u - 3u));
      return state & ~(1u << 31u);
    }
    float value(vec2 cell) { return float(scramble(uvec2(ivec2(cell) + 0xE + 100))) / float(0x7fffffff); }
    float noise(in vec2 point) {
      vec2 cell = floor(point), f = fract(point);
      f = f * f * (3.0 - (2.0 * f));
      const vec2 e = vec2(1.0, 0.0);
      return mix(mix(value(cell), value(cell + e), f.x), mix(value(cell + e.yx), value(cell + e.xx), f.x), f.y);
    }
    void main(void) {
      float total = 0.0, weight = 0.50;
      vec2 point = place * 4.0;
      for (int octave = 0; octave < 4; ++octave, weight *= 0.5) {
        total += weight * noise(point);
        point = mat2(1.6, 1.2, -1.2, 1.6) * point;
      }
      pixel = vec4(total, fract(sin(dot(place, vec2(12.9898, 78.233))) * 43758.5453123), 1e-1, 1.0f);
    }`),
  'structs, arrays and uniform arrays': program(
    `struct Lamp { vec3 position; vec3 color; float r; };
    uniform Lamp lamps[2];
    uniform vec4 extras[\${COUNT}];
    const float weights[3] = float[3](0.2, 0.3, 0.5);
    float[2] pair(float first) { return float[](first, 1.0 - first); }
    void shade(const in Lamp lamp, inout vec3 light, out float length) {
      length = distance(lamp.position.xy, place);
      light += lamp.color * (lamp.r / (1.0 + length * length)) * lamp.color.r;
    }
    void main() {
      vec3 light = vec3(0.0, 0.0, 0.0);
      float far;
      for (int index = 0; index < lamps.length(); index++) { shade(lamps[index], light, far); }
      pixel = vec4(light * weights[2] + extras[1].rgb * pair(far)[1], 1.0);
    }`,
    {
      script: 'const COUNT = 2;',
      bind: `for (const index of [0, 1]) {
        gl.uniform3f(uniform(glsl\`lamps[\${index}].position\`), index, 0.5, 0);
        gl.uniform3f(uniform(glsl\`lamps[\${index}].color\`), 1, index, 0.5);
        gl.uniform1f(uniform(glsl\`lamps[\${index}].r\`), 0.7);
      }
      gl.uniform4fv(uniform(glsl\`extras\`), [0, 0, 0, 0, 0.1, 0.2, 0.3, 0]);`,
    },
  ),
  'control flow': program(`
    void main() {
      int column = int(place.x * 6.0), count = 0;
      pixel = vec4(0.0, 0.0, 0.0, 1.0);
      switch (column) {
        case 0: { pixel.r = 0.3; break; }
        case 1: if (place.y > 0.5) { pixel.r = 0.6; } else { pixel.g = 0.2; }
        case 2: pixel.b = 0.4; break;
        default: pixel.g = 0.9;
      }
      if (place.y > 0.3) { if (place.x > 0.5) { pixel.r += 0.2; } } else { pixel.b += 0.3; }
      if (place.y > 0.6) { for (int i = 0; i < 2; i++) { if (i == column) pixel.g += 0.1; } } else { pixel.g *= 0.5; }
      do { count++; } while (count < column);
      while (count > 3) { count -= 2; }
      if (column == 5 && (place.y > 0.9 || place.y < 0.1)) { discard; }
      pixel.b += float(count - -1 + +count++ - (-count)) / (10.0 * (2.0 / 1.0)) + (column > 1 ? (column > 3 ? 0.1 : 0.2) : 0.0);
    }`),
  macros: program(`
    #define SQUARE(x) ((x) * (x))
    #define LOOSE 0.1 + 0.2
    #define OFFSET (0.25)
    #define TWICE(body) for (int pass = 0; pass < 2; pass++) { body; }
    #if defined(LOOSE) && !defined(MISSING)
    float gain = 1.5;
    #else
    float gain = 0.0;
    #endif
    void main() {
      float level = (LOOSE) * SQUARE(place.x + OFFSET); // a comment
      TWICE(level *= gain)
      pixel = vec4(level, /* inline */ place.yx, 1);
    }`),
  'instancing, morphing and flat varyings': program(
    `flat in int kind;
    in mat2 turn;
    uniform highp sampler2DArray layers;
    vec4 triplanar(vec3 point, vec3 normal) {
      vec3 share = pow(abs(normal), vec3(4.0));
      share /= share.x + share.y + share.z;
      return texture(layers, vec3(point.yz, 0)) * share.x + vec4(point.xz, 0, 0) * share.y + vec4(point.xy, 1, 0) * share.z;
    }
    void main() {
      vec3 point = vec3(turn * place, float(kind) / 8.0);
      pixel = vec4(triplanar(point, normalize(cross(dFdx(point), dFdy(point)) + 0.002)).rgb, 1);
    }`,
    {
      vertex: `layout(location = 0) in vec2 corner;
      layout(location = 4) in vec3 nextPosition;
      layout(location = 5) in mat4 instance;
      uniform float blend;
      out vec2 place; flat out int kind; out mat2 turn; out vec3 unread;
      void main() {
        kind = (gl_InstanceID + 3) % 5;
        turn = mat2(cos(blend), sin(blend), -sin(blend), cos(blend));
        unread = nextPosition * 2.0;
        place = mix(corner, nextPosition.xy + instance[3].ww, blend);
        gl_PointSize = 2.0;
        gl_Position = vec4(corner, 0, 1);
      }`,
      bind: 'gl.uniform1f(uniform(glsl`blend`), 0.3);',
    },
  ),
  'pieces in slots, some of them empty': program(
    `\${pieces(feature => feature.declarations)}
    void main() {
      vec3 color = vec3(place, 0.5);
      float before = color.r * 2.0;
      \${pieces(feature => feature.surface)}
      float after = color.r + 0.1;
      \${pieces(feature => feature.shine)}
      float scaled = 0.5 * after;
      float written = 0.0;
      written = scaled;
      pixel = vec4(before * 0.4, scaled, color.b - \${lift}, 1);
    }`,
    {
      script: `let lift = 0; lift -= 0.25;
      const stripes = count => ({
        declarations: glsl\`uniform float phase; float stripe(float x) { return step(0.5, fract(x + phase)); }\`,
        surface: glsl\`color *= stripe(place.y * \${count}.0) * float(\${count}) / 4.0;\`,
      });
      const features = [stripes(3), { surface: glsl\`if (place.x > 0.8) { color.r = 0.0; }\` }];
      const pieces = slot => features.map(slot).join('');`,
      bind: 'gl.uniform1f(uniform(glsl`phase`), 0.2);',
    },
  ),
  'values that change between their declaration and their use': program(`
    float counter = 0.0;
    float next() { return counter += 0.1; }
    void halve(inout float value) { value *= 0.5; }
    void main() {
      float first = next();
      float second = next() - first * 0.5;
      float old = counter;
      float sum = next() + old;
      float passed = place.x + 0.1;
      halve(passed);
      float once = second * place.y;
      for (int i = 0; i < 3; i++) second += once;
      float unread = next();
      float difference = place.x - place.y;
      float whole = 1.0 - difference;
      vec2 moved = place + 0.2;
      float part = moved.y;
      pixel = vec4(second, sum * passed + counter, whole * part * 0.5, 1);
    }`),
  'names that ordinary strings spell': program(
    `uniform float warmth, level0, level1, chill;
    \${'float plain(float x) { return x * warmth; }'}
    void main() { pixel = vec4(plain(place.x), level0 + level1 * place.y, chill, 1); }`,
    {
      bind: `for (const [name, value] of Object.entries({ warmth: 0.9, chill: 0.3 })) gl.uniform1f(uniform(name), value);
      for (const index of [0, 1]) gl.uniform1f(uniform('level' + index), 0.4);`,
    },
  ),
};
