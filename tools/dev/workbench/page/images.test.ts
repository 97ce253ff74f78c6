import { expect, test } from 'vitest';
import {
  bark,
  brick,
  cloth,
  dirt,
  grass,
  lettering,
  metal,
  rock,
  skyGradient,
  stars,
} from '../../../../engine/index.ts';
import { isTexture } from './images.ts';

test("the engine's recipes are textures, and other text is not", () => {
  const materials = [bark, brick, cloth, dirt, grass, metal, rock, stars].map(make => make());
  expect([...materials, lettering('A'), skyGradient('red', 'blue')].filter(recipe => !isTexture(recipe))).toEqual([]);
  expect(['', 'rect', '<p>Score</p>', '<link>', undefined, {}].filter(isTexture)).toEqual([]);
});
