// Development only: faults in a renderer's list of features. A built-in feature is known by a line of its GLSL or by its
// members, so that it carries no name into a release, and a game's own features are left alone.

import { check } from '../dev.ts';
import type { Feature, Renderer } from './types.ts';

/** The fewest uniform vectors that WebGL2 promises a fragment shader. */
const UNIFORM_VECTORS = 224;

type Test = (feature: Feature) => unknown;

const RECOGNISERS = {
  textures: ({ surface }) => surface?.includes('albedo *= mix(vec4(1), texture(layers, uv), step(-0.5, uv.z));'),
  blendedLayers: ({ surface }) => surface?.includes('albedo = vec4(tint, 1) * between;'),
  triplanar: ({ surface }) => surface?.includes('albedo = vec4(tint, 1) * blended /'),
  flood: ({ finish }) => finish?.includes('levelAndWaves.x - worldPosition.y'),
  fog: ({ finish }) => finish?.includes('mix(fogColor, pixel.xyz, exp(-dot(throughFog'),
  depthFog: ({ finish }) => finish?.includes('mix(skyAt(normalize(throughFog))'),
  'the sky': ({ declarations, after }) => after && /\bvec3\s+skyAt\s*\(/.test(declarations ?? ''),
  transparency: ({ finish }) => finish?.includes('pixel *= opacity * albedo.w;'),
  particles: feature => 'emit' in feature && String(feature.setup).includes('colorAndLayer'),
  screenEffect: ({ declarations, after }) => after && declarations === 'uniform sampler2D screen;',
  instancing: ({ attributes }) => attributes?.includes('mat3x4 instance;'),
  morphing: ({ attributes }) => attributes?.includes('mat4 frameNormals;'),
  stretching: ({ attributes }) => attributes?.includes('vec3 stretch;'),
} satisfies Record<string, Test>;

type Name = keyof typeof RECOGNISERS;

/** What goes first, what follows, and what happens otherwise. Other orders draw the same picture, or are a matter of taste. */
const ORDERS: [Name[], Name[], string][] = [
  [['textures'], ['blendedLayers', 'triplanar'], 'the texture is laid on twice'],
  [['instancing', 'morphing'], ['stretching'], 'stretched things come out wrong'],
  [['flood'], ['fog', 'depthFog'], 'the water has no fog'],
  [['flood', 'fog', 'depthFog'], ['transparency'], 'see-through things come out too bright'],
  [['depthFog', 'the sky'], ['transparency', 'particles'], 'the sky paints over them'],
  [['depthFog', 'the sky', 'transparency', 'particles'], ['screenEffect'], 'the effect hides what is drawn after it'],
];

/** Only warnings, since something is still drawn. */
export const warnOfOrder = (features: Feature[]): void => {
  const names = features.map(feature => (Object.keys(RECOGNISERS) as Name[]).find(name => RECOGNISERS[name](feature)));
  for (const [firsts, seconds, harm] of ORDERS)
    for (const first of firsts)
      for (const second of seconds)
        if (names.includes(second) && names.indexOf(second) < names.indexOf(first))
          console.warn(`The renderer's features are out of order, so ${harm}. List ${first} before ${second}.`);
};

const DECLARERS: Record<string, string> = {
  time: 'clock()',
  layers: 'textures(images)',
  noise: 'shaderNoise()',
  instance: 'instancing()',
  shadowMap: 'shadows()',
  toShadowMap: 'shadows()',
  lamps: 'pointLights()',
  spotAt: 'spotlight(node, color)',
  skyAt: 'a sky',
};

/** The fix for a shader's error log, if it misses a name that a built-in feature declares. */
export const missingFeatureHint = (log: string): string => {
  const name = /'(\w+)' : (undeclared identifier|no matching overloaded function)/.exec(log)?.[1] ?? '';
  return Object.hasOwn(DECLARERS, name)
    ? `\n${name} comes from ${DECLARERS[name]}. List that among the renderer's features, before those that use it.`
    : '';
};

/** Many GPUs allow more, so a game that passes the limit would fail only on some players' devices. */
export const checkUniformRoom = ({ gl, program }: Renderer): void => {
  if (gl.isContextLost()) return;
  const fragmentShader = gl
    .getAttachedShaders(program)!
    .find(shader => gl.getShaderParameter(shader, gl.SHADER_TYPE) === gl.FRAGMENT_SHADER)!;
  const words: string[] = gl
    .getShaderSource(fragmentShader)!
    .replace(/\/\/.*/g, '')
    .match(/\w+/g)!;
  const rows: Record<number, number> = { [gl.FLOAT_MAT2]: 2, [gl.FLOAT_MAT3]: 3, [gl.FLOAT_MAT4]: 4 };
  let vectors = 0;
  for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
    const { name, size, type } = gl.getActiveUniform(program, index)!;
    const [word] = name.split(/\W/);
    // Both stages declare every uniform, so one that is named only once is the vertex stage's.
    const isRead = words.indexOf(word) < words.lastIndexOf(word);
    const isInBlock = gl.getActiveUniforms(program, [index], gl.UNIFORM_BLOCK_INDEX)[0] >= 0;
    if (isRead && !isInBlock) vectors += size * (rows[type] ?? 1);
  }
  check(
    vectors <= UNIFORM_VECTORS,
    `The features need ${vectors} uniform vectors, and some devices have only ${UNIFORM_VECTORS}. ` +
      'Give pointLights fewer lamps, which take two each, or shorten other arrays.',
  );
};
