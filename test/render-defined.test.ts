// No shader that we ship or show relies on what GLSL leaves undefined.

import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { findHazards } from './support/glsl-hazards.ts';

const root = fileURLToPath(new URL('..', import.meta.url));

const NEVER_AT_THE_EYE = 'Nothing is drawn nearer than the near plane.';

/** What the search cannot prove, and why it is defined all the same. */
const REASONED = {
  'normalize(worldPosition - camera[3].xyz)': NEVER_AT_THE_EYE,
  'normalize(camera[3].xyz - worldPosition)': NEVER_AT_THE_EYE,
  'normalize(sight)': NEVER_AT_THE_EYE,
  'normalize(throughFog)': NEVER_AT_THE_EYE,
  'normalize(ray)': 'It is 1 ahead of the camera.',
  'normalize(lens.xy)': 'Both focal lengths are above 0.',
  'normalize(worldNormal)': 'The vertex stage nudges it.',
  'normalize(place)': 'The line above nudges it.',
  'normalize(vec3(swell.x, 20, swell.y))': 'Its y is 20.',
  'normalize(vec3(-0.4, 0.16, -1))': 'It is a constant, and not zero.',
  'normalize(cross(vec3(0.001, 1, 0), sunDirection))': 'A check refuses a zero sun, and the axis leans off the zenith.',
  'normalize(gaze * vec3(1, -1, 1) + ripple.xxz * ripple.z * gaze.y * 0.2)': 'Ripples are far shorter than the gaze.',
  'normalize(normal * (dot(dFdx(worldPosition), rightward) + 1e-12) - rightward * dot(bumpSlope, dFdx(uv).xy) - upward * dot(bumpSlope, dFdy(uv).xy))':
    'The nudged first term is at right angles to the others.',
  'atan(length(direction.xz), direction.y)': 'A direction is not zero.',
  'smoothstep(cos(float(hole)), 1.0, -dot(normalize(place), normalize(spot[2].xyz + 1e-12)))':
    'A check refuses an angle of 0.',
  'pow(max(dot(normal, normalize(sunDirection + normalize(camera[3].xyz - worldPosition) + 1e-12)), 0.0), float(hole))':
    'A check refuses a sharpness of 0 or less.',
  'clamp(texelFetch(depthMap, ivec2(gl_FragCoord), 0).x - gl_FragCoord.z, -slope, slope)': 'The slope is above 0.',
  'unset pixel': 'The body handed to createScreenPass sets it.',
};

/** A hole that is a whole statement holds other pieces. Any other holds a number, which may be anything. */
const fillHoles = template =>
  template.replace(/(?<=^|[;{}\n]\s*)\$\{.*?\}(?=\s)|(?<=^\s*)\$\{\w+\}$/g, '').replace(/\$\{.*?\}/g, 'hole');

const shadersIn = file => {
  const source = readFileSync(root + file, 'utf8');
  const templates = [...source.matchAll(/(?<![`.])\bglsl`([^`]*)`|`(#version 300[^`]*)`/g)];
  return templates.map(([, tagged, whole]) => fillHoles(tagged ?? whole));
};

const files = ['engine', 'games', 'templates', 'examples', 'docs', 'tools/dev']
  .flatMap(folder =>
    readdirSync(root + folder, { recursive: true }).map(name => `${folder}/${name.replaceAll(sep, '/')}`),
  )
  .filter(file => /\.(ts|md)$/.test(file) && !/node_modules|\.test\.ts$/.test(file) && shadersIn(file).length);

test('every shader is defined for all its pixels', () => {
  expect(files).toEqual(
    expect.arrayContaining(['engine/render/lit.ts', 'games/abyss/src/look.ts', 'docs/rendering.md']),
  );
  const hazards = files.flatMap(file => findHazards(shadersIn(file)).map(hazard => ({ file, hazard })));
  expect(hazards.filter(({ hazard }) => !REASONED[hazard]).map(({ file, hazard }) => `${file}: ${hazard}`)).toEqual([]);
  expect(Object.keys(REASONED).filter(known => !hazards.some(({ hazard }) => hazard === known))).toEqual([]);
});

test.each([
  ['x = pow(1.0 - abs(dot(a, b)), 4.0);', 'x = pow(abs(1.0 - abs(dot(a, b))), 4.0);'],
  ['x = pow(max(a, 0.0), b);', 'x = pow(max(a, 0.1), b);'],
  ['float a = sin(b); x = sqrt(a);', 'float a = sin(b); x = sqrt(a + 1.0);'],
  ['float a = 1.0; a -= b; x = sqrt(a);', 'float a = 1.0; x = sqrt(a);'],
  ['x = log(abs(a));', 'x = log(abs(a) + 0.1);'],
  ['x = acos(a.y * 0.999);', 'x = acos(clamp(a.y, -1.0, 1.0));'],
  ['x = atan(a.x, -a.z);', 'x = atan(a.x, 1e-12 - a.z);'],
  ['x = smoothstep(0.5, 0.0, a);', 'x = smoothstep(-0.5, 0.0, a);'],
  ['x = normalize(a - b);', 'x = normalize(a - b + 1e-12);'],
  ['if (a > 0.0) x = texture(s, uv);', 'if (texture(s, uv).x > 0.0) x = textureLod(s, uv, 0.0);'],
  ['x = a > 0.0 ? dFdx(b) : b;', 'x = dFdx(a) > 0.0 ? a : b;'],
  ['float f() { return texture(s, uv).x; } if (a) x = f();', 'float f() { return texture(s, uv).x; } x = f();'],
  ['for (float i = a; i < 9.0; i++) x += texture(s, uv);', 'for (float i = 0.0; i < 9.0; i++) x += texture(s, uv);'],
  ['if (a) discard; x = texture(s, uv);', 'x = texture(s, uv); if (a) discard;'],
  ['vec3 a; a += b;', 'vec3 a = vec3(0); a += b;'],
  ['out vec4 a; void main() {}', 'out vec4 a; void main() { a = b; }'],
  ['uniform sampler2DArray s;', 'uniform highp sampler2DArray s;'],
])('the search finds %s', (faulty, mended) => {
  expect(findHazards([faulty])).toHaveLength(1);
  expect(findHazards([mended])).toEqual([]);
});
