// How the truck handles on each surface, what it hits, and what stunts earn.

import {
  add,
  bounceCar,
  bounceOffPost,
  DOWN,
  distance,
  type Input,
  length,
  normalize,
  type Pose,
  rotateY,
  stepCar,
  TAU,
  TICK,
  terrainNormal,
  trailAt,
  type Vec,
  vec,
} from 'pinch3d';
import { announce } from './events.ts';
import type { Game } from './game.ts';
import { driveHeight, FOOTHILLS, VALLEY_RADIUS } from './land.ts';

/** Something by the trail that flies when hit. */
export interface Prop extends Pose {
  yaw: number;
  pitch: number;
  velocity?: Vec;
}

/** A drift this long ends in a turbo. */
export const CHARGE_SECONDS = 0.7;

const collide = (game: Game): void => {
  const { truck, land } = game;
  const { x, z } = truck.position;
  const slope = terrainNormal(land.terrain, x, z);
  let impact = 0;
  if (truck.grounded && slope.y < 0.7) impact = bounceCar(truck, normalize(vec(slope.x, 0, slope.z)), 0.2);
  if (length(vec(x, 0, z)) > VALLEY_RADIUS + FOOTHILLS) bounceCar(truck, normalize(vec(-x, 0, -z)), 0.2);
  // A good jump clears trees and rocks, which are the thin posts.
  for (const [post, radius] of land.posts) {
    if (truck.position.y < post.y + radius * 3 + 1) impact += bounceOffPost(truck, post, radius);
  }
  if (impact > 5) game.events.push('bump');
};

const judgeStunts = (game: Game, isDrifting: boolean | undefined): void => {
  const { truck, airTime } = game;
  if (truck.grounded && airTime > 0.6) {
    const turns = Math.round(Math.abs(game.spin) / TAU);
    announce(
      game,
      'stunt',
      turns ? `${turns * 360} spin!` : 'Big air!',
      // Less than it takes to come round again, so that a ramp cannot hold off the storm.
      1 + turns,
      Math.round(airTime * 10) * 10 + turns * 200,
    );
  }
  // Drifting in the air spins the truck. The wait keeps a drift over a bump from doing so.
  const twist = isDrifting && airTime > 0.2 ? truck.steering * -0.14 : 0;
  truck.yaw += twist;
  game.spin = truck.grounded ? 0 : game.spin + twist;
  game.airTime = truck.grounded ? 0 : airTime + TICK;
  const star = game.stars.find(({ position }) => distance(position, truck.position) < 3.5);
  if (star || (!isDrifting && game.driftTime > CHARGE_SECONDS)) {
    game.stars = game.stars.filter(other => other !== star);
    game.boost = 1.3;
    announce(game, 'turbo', 'Turbo!', star ? 1 : 0, star ? 50 : 0);
  }
  game.driftTime = isDrifting ? game.driftTime + TICK : 0;
};

export const drive = (game: Game, { move, held }: Input): void => {
  const { truck, land } = game;
  const { x, y, z } = truck.position;
  const isOnTrail = trailAt(land.terrain, x, z) > 0.5;
  const isOnIce = y <= 0 && land.region.frozen;
  truck.traction = held.Space || isOnIce ? 1.8 : isOnTrail ? 8 : 5;
  truck.turnRate = held.Space ? 2.8 : 2;
  truck.topSpeed = game.boost > 0 ? 42 : y < -0.3 ? 13 : isOnTrail ? 31 : 24;
  truck.acceleration = game.boost > 0 ? 30 : 18;
  // A diagonal push is still full lock and full throttle. With Gas held, a thumb must pull right back to brake.
  const pedal = held.Brake ? -1 : held.Gas && move.z < 0.8 ? 1 : move.z * -1.4;
  stepCar(truck, (x, z) => driveHeight(land, vec(x, 0, z)), move.x * 1.4, pedal, -pedal);
  // Wheelspin slews a slow truck round, so that nothing pins it.
  if (pedal > 0 && truck.speed < 6) truck.yaw -= truck.steering * 0.035;
  collide(game);
  judgeStunts(game, held.Space && truck.speed > 8 && Math.abs(truck.steering) > 0.3);
};

export const smashProps = (game: Game): void => {
  const { truck } = game;
  for (const prop of game.props) {
    if (prop.velocity) {
      prop.velocity = add(prop.velocity, DOWN, 0.4);
      prop.position = add(prop.position, prop.velocity, TICK);
      prop.pitch += 0.2;
    } else if (distance(prop.position, truck.position) < 2.3) {
      prop.velocity = rotateY(vec(Math.sin(prop.yaw) * 8, 14, truck.speed * -1.3), truck.travel);
      game.score += 10;
      game.events.push('smash');
    }
  }
};
