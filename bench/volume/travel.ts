// Flies straight through endless caves at 12 m/s, with meshes, colliders and a renderer, and counts what is alive.

import { openGame } from '../../tools/testing.ts';
import { withProject } from './project.ts';

export interface Census {
  chunks: number;
  colliders: number;
  buffers: number;
  vertexArrays: number;
  /** JavaScript objects and typed arrays, after collecting garbage. */
  heapKilobytes: number;
}

const MAIN = `
import { addCollider, createChunks, createRenderer, createWorld, marchingCubes, noise3, recycling, removeCollider,
  render, setScene, startLoop, streamChunks, vec, ZERO } from 'pinch3d';

const renderer = createRenderer(document.querySelector('canvas')!, [recycling()]);
const alive = { Buffer: 0, VertexArray: 0 };
for (const kind in alive)
  for (const [verb, change] of [['create', 1], ['delete', -1]]) {
    const original = renderer.gl[verb + kind].bind(renderer.gl);
    renderer.gl[verb + kind] = object => ((alive[kind] += change), original(object));
  }

const world = createWorld();
const density = (x, y, z) => noise3(x / 20, y / 20, z / 20);
const chunks = createChunks(vec(16, 16, 16), 36, origin => {
  const geometry = marchingCubes(density, origin, vec(8, 8, 8), 2);
  return { geometry, position: ZERO, collider: addCollider(world, geometry) };
}, ({ collider }) => removeCollider(world, collider));
const camera = { position: vec(0, 0, 0) };

startLoop(() => {
  camera.position.z -= 0.2;
  streamChunks(chunks, camera.position);
  setScene(renderer, camera, [...chunks.loaded.values()].map(chunk => chunk.content));
}, blend => render(renderer, blend));`;

/** One census after each minute. */
export const travel = (minutes = 10): Promise<Census[]> =>
  withProject('walk', `// @ts-nocheck${MAIN}`, async folder => {
    const game = await openGame(folder, { width: 64, height: 64 });
    try {
      const session = await game.page.createCDPSession();
      const counts: Census[] = [];
      while (counts.length < minutes) {
        await game.step(3600, 'none');
        await session.send('HeapProfiler.collectGarbage');
        const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
        const census = await game.read<Census>(
          '({ chunks: chunks.loaded.size, colliders: world.length, buffers: alive.Buffer, vertexArrays: alive.VertexArray })',
        );
        counts.push({ ...census, heapKilobytes: Math.round((usedSize + backingStorageSize) / 1024) });
      }
      if (game.errors.length) throw new Error(game.errors.join('\n'));
      return counts;
    } finally {
      await game.close();
    }
  });
