// What the truck and the camera do behind the menus, while the rules stand still.

import { add, ahead, type FrontState, mix, mixVec, stepCar, UP, type Vec, vec } from 'pinch3d';
import { follow, type Game } from './game.ts';
import { driveHeight } from './land.ts';

export const stageScene = (game: Game, state: FrontState): void => {
  const { truck, land, camera, twisters, strays } = game;
  const circleRound = (position: Vec, distance: number): void =>
    follow(game, { position, yaw: camera.yaw + 0.04 }, distance);
  if (state === 'title') {
    // With no pedal down, it settles onto the slope.
    stepCar(truck, (x, z) => driveHeight(land, vec(x, 0, z)), 0, 0);
    circleRound(add(truck.position, UP, -0.7), 12);
  }
  if (state === 'won' || state === 'lost') {
    // The truck spins for joy in the yard, or in the twister that has it. It keeps to the camera's side.
    const [middle, height, distance] = state === 'won' ? [strays[0].home, 0, 14] : [twisters[0].position, 14, 22];
    truck.speed = 0;
    truck.yaw += 0.06;
    truck.roll = height / 20;
    truck.position = mixVec(truck.position, ahead(middle, camera.yaw + Math.sin(truck.yaw), -2 - height, height), 0.03);
    // The camera rises to look over the ring of animals.
    if (state === 'won') camera.pitch = mix(camera.pitch, -0.35, 0.03);
    circleRound(add(middle, UP, height * 0.7), distance);
  }
};
