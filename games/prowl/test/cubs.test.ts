import { ahead, createWalker, distance, normalize, rotateY, subtract, ZERO } from 'pinch3d';
import { expect, test } from 'vitest';
import { createGame, stepGame } from '../src/game.ts';
import { dens, route } from '../src/route.ts';

test.each(dens.map((den, area) => [area, den]))('the cub of area %i is within a jump, a flip and a dash', (_, den) => {
  const game = createGame();
  const index = route.findIndex(({ kind, stretch }) => kind === 'lantern' && stretch === den.stretch);
  const isle = game.platforms[index];
  Object.assign(game, { foes: [], refuge: isle, fox: createWalker(ahead(isle.home, den.heading, isle.radius - 1)) });
  for (let tick = 0; tick < 200 && !game.cubsFound; tick++) {
    const way = normalize({ ...subtract(den.home, game.fox.position), y: 0 });
    const move = distance(den.home, game.fox.position) > 1 ? rotateY(way, -game.camera.yaw) : ZERO;
    const pressed = { Space: tick === 8 || tick === 45, ShiftLeft: tick === 70 };
    stepGame(game, { move, lookYaw: 0, lookPitch: 0, held: { Space: tick >= 8 && tick !== 44 }, pressed });
  }
  expect(game).toMatchObject({ cubsFound: 1, health: 5 });
});
