// Metalness rides in the texture layer, below plain white's -1, so it costs no attribute and mixes within one mesh.

import { glsl } from '../tags.ts';
import type { Feature } from './types.ts';

/** Bare metal in the vertex's tint, for `paint`. Layers between this and -1 are partly metal. */
export const METAL = -2;

/** Metal mirrors the sky, the ground and the sun in its own colour. `texturedLayer` names a texture that is metal too. */
export const metallic = (texturedLayer = METAL): Feature => ({
  shine: glsl`{
    vec3 mirrored = reflect(normalize(worldPosition - camera[3].xyz), normal);
    color = mix(
      color,
      albedo.xyz * albedo.xyz * (
        light / 2.0 + mix(groundColor, skyColor * 2.0, smoothstep(-0.1, 0.2, mirrored.y)) +
        sunColor * sunlight * (pow(max(dot(mirrored, sunDirection), 0.0), 12.0) * 5.0 + 0.2)
      ),
      abs(uv.z - float(${texturedLayer})) < 0.01 ? 1.0 : clamp(-1.0 - uv.z, 0.0, 1.0)
    );
  }`,
});
