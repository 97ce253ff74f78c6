export { bump } from './bump.ts';
export { burst, jitter } from './bursts.ts';
export { type CarriedLamp, carriedLamp, flicker } from './carried-lamp.ts';
export { type ClearView, clearView } from './clear-view.ts';
export { type Clock, clock } from './clock.ts';
export { culling } from './culling.ts';
export { depthFog } from './depth-fog.ts';
export { bindAttribute, drawNodes, useProgram } from './draw.ts';
export { fog } from './fog.ts';
export { heldItem } from './held-item.ts';
export { createInstances, type Instance, instancing, moveInstance, setInstance } from './instancing.ts';
export { blendedLayers, type Flood, flood } from './landscape.ts';
export { lenses } from './lenses.ts';
export { METAL, metallic } from './metallic.ts';
export { animate, morphing } from './morph.ts';
export { type Particles, particles, type Spray } from './particles.ts';
export { pointLights } from './point-lights.ts';
export { createProgram, createSceneProgram } from './program.ts';
export { recycling } from './recycling.ts';
export { createRenderer, render } from './renderer.ts';
export { setScene } from './scene.ts';
export { createScreenPass, glow, screenEffect, vignette } from './screen.ts';
export { shadeImages, shaderNoise, shadeSky } from './shader-noise.ts';
export { shadows } from './shadows.ts';
export { shaderSky, sky } from './sky.ts';
export { spotlight } from './spotlight.ts';
export { stretching } from './stretching.ts';
export { emissive, highlights, nodeTints, rimLight } from './surfaces.ts';
export { type TextureImage, textures } from './textures.ts';
export { bandedLight, outlines } from './toon.ts';
export { transparency } from './transparency.ts';
export { triplanar } from './triplanar.ts';
export type {
  Animation,
  Clip,
  Eye,
  Feature,
  Instances,
  Light,
  MeshNode,
  Renderer,
  SceneNode,
  Uniform,
} from './types.ts';
