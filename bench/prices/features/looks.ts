// Modelling, textures and render features.

import type { Priced } from './priced.ts';

/** Puts a model in the scene. */
const showing = (shape: string): Priced => ({
  once: `const prop = { geometry: bake(${shape}), position: vec(4, 1, -12) };`,
  nodes: 'prop',
});

export const LOOKS: Record<string, Priced> = {
  rounding: showing(
    'cube(1, 4, 1, 4, 1, 4).cylindrify(1).rotate(0, 0, 0.3).merge(cube(1, 1, 1, 6, 6, 6).spherify(2)).smooth()',
  ),
  copies: showing('repeat(mirror(cube(1, 4, 1).move(2, 0, 0)), 5, 0, 0, 2, 0.3)'),
  lathe: showing('lathe([0, 0, 2, 0, 2, 6, 0, 9])'),
  extrude: showing('extrude([0, 0, 4, 0, 4, 3, 2, 1, 0, 3], 1)'),
  carve: showing('cube(6, 4, 1).apply(carve, cube(2, 3, 2))'),
  walls: {
    on: 'carve',
    once: `const front = wall(vec(0, 0, 0), vec(7, 0, 2), 3, 0.4,
      { along: 2, width: 1.2, height: 2.4, rise: 0.7 }, { along: 5, width: 1, height: 1, sill: 1.2 });
      const house = { geometry: bake(front), position: vec(9, 0, -12) };`,
    nodes: 'house',
  },
  'model import': {
    once: `import stook from './stook.obj';
      const prop = { geometry: bake(stook), position: vec(4, 1, -12) };`,
    nodes: 'prop',
  },
  noise: {
    once: `const random = createRandom(7);
      for (const one of field.pumpkins) one.ripeness = random(0.3, 0.6) + noise2(one.position.x / 9, one.position.z / 9, 3, 1);`,
  },

  textures: {
    once: `const recipes = [svg\`<path d="M0 0h256v512h256V256H0z" fill="#963" />\`];
      cart.geometry = bake(cube(2, 1, 3).paint(0).spreadUv(2));`,
    features: 'textures(await rasterize(recipes))',
  },
  'first material': { on: 'textures', once: 'recipes.push(brick());' },
  'other materials': {
    on: 'first material',
    once: `recipes.push(rock() + patches(grass()), planks() + lettering('Farm', '#fff'), bark(), dirt(), metal(), cloth(), water());`,
  },
  'height fields': {
    on: 'textures',
    once: `const heights = await rasterizeHeights(hills(5));
      land.geometry = bake(cube(60, 1, 60, 40, 1, 40).each(vertex => {
        vertex.y += heightAt(heights, vertex.x / 60 + 0.5, vertex.z / 60 + 0.5) * 6;
      }).merge(farm()));`,
  },
  bump: { on: 'textures', features: 'bump()' },
  triplanar: { on: 'textures', features: 'triplanar(4)' },

  shadows: { features: 'shadows()' },
  fog: { features: 'fog(80)' },
  'depth fog': { features: 'depthFog([vec(0.2, 0.6, 0.8), vec(0, 0, 0.1)], 90, 40)' },
  sky: {
    features: `sky(await rasterizeSky(skyGradient('#012', '#46a', '#012') + stars(600) + moon(0.4, 0.5, 0.05) + clouds('#89b', 0.4)))`,
  },
  water: { on: 'sky', features: 'clock(), flood(0.1)' },
  'shader textures': {
    once: `const sand = glsl\`color = vec3(0.9, 0.8, 0.6) + noise(vec3(uv * 8.0, 0.5), 4, 1, 8.0) * 0.3;\`;
      cart.geometry = bake(cube(2, 1, 3).paint(0).spreadUv(2));`,
    features: 'textures(await shadeImages([sand]))',
  },
  'point lights': { features: 'pointLights(), emissive()', nodes: '{ position: cart.position, lamp: vec(20, 10, 3) }' },
  spotlight: { features: 'spotlight(hero, vec(9, 8, 6))' },
  'carried lamp': {
    once: 'const lamp = { position: vec(0, 2, 0), color: vec(20, 10, 3) };',
    features: 'carriedLamp(lamp)',
    tick: 'lamp.color = flicker(vec(20, 10, 3), field.seconds);',
    nodes: 'lamp',
  },
  shine: { once: 'cart.geometry = bake(cube(2, 1, 3).paint(METAL));', features: 'highlights(), metallic()' },
  transparency: {
    features: 'nodeTints(), transparency()',
    nodes: '{ geometry: hero.geometry, position: cart.position, tint: vec(0, 1, 1), opacity: 0.5 }',
  },
  outlines: { features: 'bandedLight(), outlines()' },
  'held item': {
    once: 'const tool = { geometry: cart.geometry, position: vec(0.3, -0.3, -0.6), scale: 0.1 };',
    features: 'heldItem(tool)',
    camera: '{ position: vec(0, 14, 20), pitch: -0.7, children: [tool] }',
  },
  lenses: { features: 'lenses()', camera: '{ position: vec(0, 14, 20), pitch: -0.7, lens: orthographic(30) }' },
  glow: { features: 'screenEffect(glow(0.5))' },
  animation: {
    once: `const stride = (speed: number) => ({ frames: [1, 1.2].map(size => bake(farmer().scale(1, size, 1))), speed });
      const [stand, run] = [stride(1), stride(6)];`,
    features: 'morphing()',
    tick: 'animate(hero, wish.x || wish.z ? run : stand);',
  },
  instancing: {
    once: `const instances = createInstances(times(99, index => ({ position: vec(index, 0, 0) })));`,
    features: 'instancing()',
    nodes: '{ geometry: pumpkinGeometry, position: cart.position, instances }',
  },
  stretching: {
    features: 'stretching()',
    nodes: '{ geometry: pumpkinGeometry, position: cart.position, axisScale: vec(1, 1 + field.lost, 1) }',
  },
  particles: {
    on: 'textures',
    once: 'const time = clock(), sparks = particles(time);',
    features: 'time, sparks',
    tick: 'if (picked) sparks.emit({ color: vec(3, 1.5, 0.4), size: 0.2, seconds: 2, gravity: 9 }, hero.position, UP);',
  },
  culling: { features: 'culling()' },
};
