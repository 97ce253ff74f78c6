// Walk, turn and teleport round a terrace in a headset, and carry a crate to its top, with a menu and a HUD on a panel.
// On a flat screen you can only look around: WASD walks, and Q and E turn.

import {
  add,
  addCollider,
  bake,
  createLabel,
  createMeter,
  createRenderer,
  createWalker,
  createWorld,
  css,
  cube,
  type Grab,
  headset,
  headsetInput,
  headsetPanel,
  keyboard,
  keyLook,
  menuOption,
  type Rig,
  render,
  rigidBox,
  setScene,
  shadows,
  startGame,
  stepGrab,
  stepRig,
  stepRigids,
  stepTeleport,
  TAU,
  type Teleport,
  times,
  UP,
  vec,
  worldPose,
  ZERO,
} from 'pinch3d';

const TOP = 2;

const terrace = bake(
  cube(24, 1, 24)
    .move(0, -0.5, 0)
    .tint(0.5, 0.7, 0.4)
    .merge(
      cube(4, TOP, 4)
        .move(0, TOP / 2, -7)
        .tint(0.9, 0.6, 0.4),
      cube(0.6, 0.9, 0.6).move(0.5, 0.45, -0.8).tint(0.9, 0.8, 0.7),
      ...times(8, step =>
        cube(0.5, 0.25, 2)
          .move(step * 0.5 - 5.75, step * 0.25 + 0.125, -7)
          .tint(0.9, 0.8, 0.7),
      ),
      ...times(12, post =>
        cube(0.6, 3, 0.6).move(Math.sin((post * TAU) / 12) * 11, 1.5, Math.cos((post * TAU) / 12) * 11),
      ),
    ),
);
const world = createWorld();
addCollider(world, terrace);
const dot = bake(cube(0.03, 0.03, 0.03).tint(0.2, 0.8, 1));
const marker = bake(cube(0.5, 0.04, 0.5).tint(0.2, 0.8, 1));
const fist = bake(cube(0.06, 0.06, 0.1));
const crateGeometry = bake(cube(0.3, 0.3, 0.3).tint(0.9, 0.3, 0.2));
const createCrate = () => ({ ...rigidBox(vec(0.5, 1.05, -0.8), vec(0.3, 0.3, 0.3)), geometry: crateGeometry });

// A slim walker lets the player lean near things.
const walker = createWalker(ZERO, { radius: 0.2 });
const teleport: Teleport = { arc: [] };
const grabs: Record<string, Grab> = { left: {}, right: {} };
let rig: Rig = { position: ZERO, yaw: 0 };
let crate = createCrate();
let snapAngle = 0;
let aimingSide = 'right';

const devices = [keyboard(), keyLook(), headsetInput()];
const vr = headset();
const renderer = createRenderer(document.querySelector('canvas')!, [vr, shadows(12), headsetPanel(devices)]);
const showGoal = createLabel(css`inset: 3vmin;`);
const showHeight = createMeter(css`inset: 11vmin 3vmin; width: 30vmin; height: 3vmin; color: #fc3;`);

startGame({
  devices,
  options: [menuOption('teleport-example', 'Turn', ['30°', '45°'], index => (snapAngle = TAU / [12, 8][index]))],
  words: state => [
    state === 'won' ? 'Delivered' : 'Terrace',
    'Left stick walks, right stick turns\nHold the trigger to teleport\nSqueeze to grab',
    'Play',
  ],
  play: input => {
    for (const { side } of input.hands ?? []) if (input.held[side + 'Select']) aimingSide = side;
    const pointer = input.hands?.find(({ side }) => side === aimingSide)?.ray;
    stepTeleport(teleport, walker, world, pointer && worldPose(rig, pointer), input.held[aimingSide + 'Select']);
    if (walker.position.y < -9) walker.position = ZERO;
    rig.yaw += input.lookYaw;
    rig = stepRig(rig, walker, world, input, 2, snapAngle);
    for (const side in grabs) {
      const hand = input.hands?.find(hand => hand.side === side);
      stepGrab(grabs[side], hand && worldPose(rig, hand.grip), input.held[side + 'Squeeze'], [crate], 0.1, rig);
    }
    stepRigids([crate], world);
    if (crate.position.y < -9) crate = createCrate();
    return crate.asleep && crate.position.y > TOP ? 'won' : undefined;
  },
  restart: () => {
    walker.position = ZERO;
    crate = createCrate();
  },
  step: state => {
    // A trigger that is let go during a pause must not teleport afterwards.
    if (state !== 'play') teleport.target = undefined;
    setScene(renderer, vr.isOn() ? rig : { position: add(rig.position, UP, 1.6), yaw: rig.yaw }, [
      { geometry: terrace, position: ZERO },
      crate,
      ...teleport.arc.map(position => ({ geometry: dot, position })),
      ...(teleport.target ? [{ geometry: marker, position: teleport.target }] : []),
      ...(vr.isOn() ? (['leftGrip', 'rightGrip'] as const) : []).map(follows => ({
        geometry: fist,
        position: ZERO,
        follows,
      })),
    ]);
  },
  draw: blend => {
    render(renderer, blend);
    showGoal('Put the crate on the terrace');
    showHeight(crate.position.y / TOP);
  },
});
