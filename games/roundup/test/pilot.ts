// Decides where to steer: it floods a grid outward from the goal, around cliffs and posts, and heads down the slope.

import { clamp, distance, mixAngle, terrainHeight, terrainNormal, trailAt } from 'pinch3d';

const CELL = 3;
const ACROSS = 160;
const NEIGHBOURS = [-1, 0, 1].flatMap(z => [-1, 0, 1].map(x => [x + z * ACROSS, Math.hypot(x, z)]));

const cellAt = ({ x, z }) => Math.round(x / CELL + ACROSS / 2) + Math.round(z / CELL + ACROSS / 2) * ACROSS;
const placeOf = cell => ({
  x: ((cell % ACROSS) - ACROSS / 2) * CELL,
  z: (Math.floor(cell / ACROSS) - ACROSS / 2) * CELL,
});

const costsOf = ({ terrain, posts }) => {
  const costs = Float64Array.from({ length: ACROSS * ACROSS }, (_, cell) => {
    const { x, z } = placeOf(cell);
    if (Math.hypot(x, z) > 230) return Infinity;
    if (terrainNormal(terrain, x, z).y < 0.8) return 200;
    return terrainHeight(terrain, x, z) < 0 ? 2.5 : trailAt(terrain, x, z) > 0.5 ? 1 : 1.3;
  });
  for (const [post, radius] of posts) {
    for (let x = -radius - 1.5; x <= radius + 1.5; x++)
      for (let z = -radius - 1.5; z <= radius + 1.5; z++) {
        const cell = cellAt({ x: post.x + x, z: post.z + z });
        if (Math.hypot(post.x, post.z) < 225) costs[cell] = Math.max(costs[cell], 12);
      }
  }
  return costs;
};

const flood = (costs, goal) => {
  const far = new Float64Array(costs.length).fill(Infinity);
  const queue = [cellAt(goal)];
  far[queue[0]] = 0;
  for (const cell of queue) {
    for (const [offset, step] of NEIGHBOURS) {
      const through = far[cell] + costs[cell + offset] * step;
      if (through < far[cell + offset] - 0.5) {
        far[cell + offset] = through;
        queue.push(cell + offset);
      }
    }
  }
  return far;
};

/** For one land. Call the result every other tick. A careless pilot finds the same way, but never honks, drifts or dodges. */
export const createPilot = (land, isSkilled = true) => {
  const costs = costsOf(land);
  const floods = new Map();
  // Strays move, so a flood serves while its goal stays near.
  const floodFrom = goal => {
    const key = cellAt({ x: goal.x / 3, z: goal.z / 3 });
    return floods.get(key) ?? floods.set(key, flood(costs, goal)).get(key);
  };
  let stalled = 0;
  let backing = 0;
  return ({ truck, strays, riders, twisters, horn, driftTime }) => {
    const here = cellAt(truck.position);
    const wanted = strays.filter(stray => !stray.isFound && riders.length < 3).map(stray => stray.position);
    const goals = [...riders.map(rider => rider.home), ...wanted];
    const [goal] = goals.sort((a, b) => floodFrom(a)[here] - floodFrom(b)[here]);
    const far = floodFrom(goal);
    let cell = here;
    for (let step = 0; step < 2 + Math.abs(truck.speed) / 8; step++) {
      cell = NEIGHBOURS.map(([offset]) => cell + offset).sort((a, b) => far[a] - far[b])[0];
    }
    const aim = distance(goal, truck.position) < 16 ? goal : placeOf(cell);
    const turnTo = ({ x, z }) =>
      mixAngle(truck.yaw, Math.atan2(truck.position.x - x, truck.position.z - z), 1) - truck.yaw;
    const threat = twisters.find(
      ({ position, rest }) => rest < 0 && distance(position, truck.position) < 26 && Math.abs(turnTo(position)) < 0.7,
    );
    const turn = isSkilled && riders.length && threat ? -Math.sign(turnTo(threat.position)) * 0.5 : turnTo(aim);
    stalled = Math.abs(truck.speed) < 2 ? stalled + 1 : 0;
    if (stalled > 25) [backing, stalled] = [22, 0];
    if (backing-- > 0) return { steer: Math.sign(turn) * 0.5, brake: true };
    const honk = isSkilled && horn <= 0 && wanted.some(place => distance(place, truck.position) < 55);
    const drift =
      isSkilled &&
      !land.region.frozen &&
      truck.grounded &&
      truck.speed > 10 &&
      Math.abs(turn) > (driftTime ? 0.1 : 0.4);
    const brake = Math.abs(turn) > (drift ? 1.2 : 0.6) && truck.speed > 13;
    return { steer: clamp(-turn * 2, brake ? -0.5 : -1, brake ? 0.5 : 1), brake, drift, honk };
  };
};
