// An ant of a few boxes plants its feet on uneven ground. It strolls by itself, and A and D steer it.

import {
  add,
  ahead,
  bake,
  createRenderer,
  createTerrain,
  createThirdPersonCamera,
  cube,
  distance,
  fog,
  keyboard,
  length,
  lookAlong,
  mixVec,
  noise2,
  poseLimb,
  readInput,
  render,
  rotate,
  rotationOf,
  setScene,
  shadows,
  startLoop,
  stepThirdPersonCamera,
  subtract,
  TICK,
  terrainHeight,
  terrainShape,
  times,
  touch,
  UP,
  type Vec,
  vec,
  ZERO,
} from 'pinch3d';

const THIGH = 1.2;
const SHIN = 1.7;
const SPEED = 2;
/** How long one step takes. Half of the legs step while the others stand. */
const STEP_TICKS = 20;

const terrain = createTerrain(120, 1, (x, z) => noise2(x / 6, z / 6) * 2.5 + noise2(x / 1.7, z / 1.7) * 0.9);
const painted = terrainShape(terrain).each(
  vertex => (vertex.color = vec(0.6 + vertex.y / 4, 0.65 + vertex.y / 12, 0.35)),
);
const land = { geometry: bake(painted), position: ZERO };
const onGround = ({ x, z }: Vec): Vec => vec(x, terrainHeight(terrain, x, z), z);

/** From its origin along -Z, and thinner at the tip. */
const bone = (metres: number, width: number) =>
  bake(
    cube(width, width, metres)
      .select(vertex => vertex.z < 0)
      .scale(0.5, 0.5, 1)
      .all()
      .move(0, 0, -metres / 2)
      .tint(0.25, 0.2, 0.3),
  );
const [thigh, shin] = [bone(THIGH, 0.3), bone(SHIN, 0.2)];
const model = cube(1, 0.5, 1.5)
  .tint(0.25, 0.2, 0.3)
  .merge(cube(1.2, 0.8, 1.3).move(0, 0.35, 1.2).tint(0.9, 0.25, 0.15));
for (const x of [-0.22, 0.22]) model.merge(cube(0.25, 0.25, 0.2).move(x, 0.25, -0.75));
const body = { geometry: bake(model), position: ZERO, orientation: rotationOf({}) };

const legs = times(6, index => {
  const side = index < 3 ? -1 : 1;
  const row = (index % 3) - 1;
  const rest = vec(side * 1.9, 0, row * 1.5);
  return {
    hip: vec(side * 0.45, 0, row * 0.55),
    rest,
    from: onGround(rest),
    to: onGround(rest),
    upper: { geometry: thigh, position: ZERO },
    lower: { geometry: shin, position: ZERO },
  };
});

let place = onGround(ZERO);
let yaw = 0;
let ticks = 0;
const camera = createThirdPersonCamera(place, { distance: 8, height: 0.8, yaw: 2.2, pitch: -0.55 });
const renderer = createRenderer(document.querySelector('canvas')!, [shadows(), fog(60)]);
const devices = [keyboard(), touch([])];

startLoop(
  () => {
    const { move } = readInput(devices);
    // Near the edge of the land, it turns back.
    const isLeaving = length(place) > 35 && distance(ahead(place, yaw, 1), ZERO) > length(place) - 0.5;
    yaw += (isLeaving ? 1 : 0.2 - move.x) * TICK;
    place = onGround(ahead(place, yaw, SPEED * TICK));
    // The body rides on the slope between its front and back feet.
    const [front, back] = [1.5, -1.5].map(metres => onGround(ahead(place, yaw, metres)));
    body.position = add(mixVec(front, back, 0.5), UP, 1.1);
    body.orientation = lookAlong(subtract(front, back));

    const share = (ticks % STEP_TICKS) / STEP_TICKS;
    legs.forEach((leg, index) => {
      const isStepping = (index + Math.floor(ticks / STEP_TICKS)) % 2;
      if (!share) {
        leg.from = leg.to;
        // A foot lands ahead of its resting place, so that the body passes over it.
        const lead = ahead(body.position, yaw, SPEED * STEP_TICKS * TICK * 1.5);
        if (isStepping) leg.to = onGround(add(lead, rotate(leg.rest, body.orientation)));
      }
      const foot = add(mixVec(leg.from, leg.to, share), UP, isStepping * Math.sin(share * Math.PI) * 0.4);
      leg.upper.position = add(body.position, rotate(leg.hip, body.orientation));
      poseLimb(leg.upper, leg.lower, foot, UP, THIGH, SHIN);
    });
    ticks++;

    stepThirdPersonCamera(camera, place);
    setScene(renderer, camera, [land, body, ...legs.flatMap(leg => [leg.upper, leg.lower])]);
  },
  blend => render(renderer, blend),
);
