// Keeps the player's place through a reload. The player is whichever mover is nearest to what the camera follows.
// A walker, vehicle or body is found again by its turn in the tick: the second call of `stepWalker`, say. What the game
// moves itself, with `slideOnGrid` or `respond`, has no fixed turn, so it is found by the camera that follows it.

import type { Grid, Renderer } from '../../../engine/index.ts';
import { cellUnder } from '../../../engine/level/grid.ts';
import { clamp } from '../../../engine/math/scalar.ts';
import { add, distance, dot, subtract, type Vec, ZERO } from '../../../engine/math/vec.ts';
import { toWorld } from '../../../engine/render/scene.ts';
import { around, remember } from './hooks.ts';
import { say } from './layer.ts';
import type { Loop } from './loop.ts';

/** On a grid, `cell` is the character underfoot. */
type Placed = Record<string, unknown> & { position: Vec; cell?: string };
type Turn = [name: string, thing: Placed];

interface Kept {
  player?: Turn;
  /** A camera was stepped toward the very place of the player. */
  isFollowed?: boolean;
  cameras?: Turn[];
}

/** The rest, such as a walker's size, may be what the user has just edited. */
const KEPT = ['position', 'yaw', 'pitch', 'roll', 'orientation', 'travel', 'target', 'focus', 'cell'];
/** How far across the ground a mover may be from where the camera last saw it, in metres. */
const FOLLOWED_WITHIN = 0.25;

export interface PlaceKeeper {
  isOn: boolean;
  player: () => Vec | undefined;
}

const describe = ([turn, thing]: Turn): Turn => [
  turn,
  Object.fromEntries(KEPT.map(key => [key, thing[key]])) as Placed,
];

/** The map may have been edited, or be another floor's. */
const isStillOpen = (grid: Grid, { position, cell }: Placed): boolean =>
  (cell === ' ' || cellUnder(grid, position) !== ' ') &&
  grid.walls.every(({ from, to }) => {
    const span = subtract(to, from);
    const offset = subtract({ ...position, y: 0 }, from);
    return distance(offset, add(ZERO, span, clamp(dot(offset, span) / dot(span, span) || 0, 0, 1))) >= grid.wallRadius;
  });

export const keepPlace = (loop: Loop, mayRestore: boolean): PlaceKeeper => {
  let counts: Record<string, number> = {};
  /** Those of this tick. */
  let movers: Turn[] = [];
  const cameras = new Map<string, Placed>();
  let followed: Vec | undefined;
  let player: Turn | undefined;
  let renderer: Renderer | undefined;

  const findPlayer = (): Turn | undefined => {
    const focus = followed ?? toWorld(renderer?.current.get(renderer.camera), ZERO);
    // A player who is standing still, or in the air, may have no turn.
    const resting = player && !movers.some(([turn]) => turn === player![0]) ? [player] : [];
    const away = ([, { position }]: Turn): number => distance(position, focus);
    return [...movers, ...resting].sort((a, b) => away(a) - away(b))[0];
  };
  const isFollowed = (position: Vec): boolean =>
    !!followed && distance({ ...position, y: followed.y }, followed) < FOLLOWED_WITHIN;
  loop.beforeTick.push(() => {
    [player, movers, counts] = [findPlayer(), [], {}];
  });

  const kept = remember('place', (): Kept | undefined => {
    const now = findPlayer();
    if (!keeper.isOn) return undefined;
    // A page that broke, or never left its title, hands on what it was given.
    if (!now) return kept?.player ? kept : { cameras: [...cameras].map(describe) };
    return { player: describe(now), isFollowed: isFollowed(now[1].position), cameras: [...cameras].map(describe) };
  });
  const keeper: PlaceKeeper = { isOn: !!kept, player: () => findPlayer()?.[1].position };
  let playerDue = mayRestore ? kept?.player : undefined;
  const isFoundByCamera = kept?.isFollowed && !kept.player?.[0].startsWith('step');
  const camerasDue = new Map(mayRestore ? kept?.cameras : []);

  const nextTurn = (name: string): string => `${name} ${(counts[name] = (counts[name] ?? 0) + 1)}`;
  /** The kept place, once, if this is the mover that it belongs to. */
  const claim = (turn: string, position: Vec): Placed | undefined => {
    if (!playerDue || playerDue[0].split(' ')[0] !== turn.split(' ')[0]) return;
    if (!(isFoundByCamera ? isFollowed(position) : turn === playerDue[0])) return;
    const [, place] = playerDue;
    playerDue = undefined;
    return structuredClone(place);
  };

  let isStepping = false;
  around(/^step[A-Z]\w*(?<!Camera)$/, (step, args, name) => {
    const [mover] = args;
    if (!mover?.position || !(mover.velocity || name === 'stepCar')) return step(...args);
    const turn = nextTurn(name);
    Object.assign(mover, claim(turn, mover.position));
    movers.push([turn, mover]);
    isStepping = true;
    const result = step(...args);
    isStepping = false;
    return result;
  });
  around(/^step\w*Camera$/, (step, args, name) => {
    const [camera, subject] = args;
    const turn = nextTurn(name);
    followed = subject?.position ?? subject;
    // A camera waits for a player that it has yet to point out.
    if (!(playerDue && isFoundByCamera)) {
      Object.assign(camera, structuredClone(camerasDue.get(turn)));
      camerasDue.delete(turn);
    }
    cameras.set(turn, camera);
    return step(...args);
  });
  around(/^respond$/, (respond, args, name) => {
    const speed = respond(...args);
    if (isStepping) return speed;
    const turn = nextTurn(name);
    Object.assign(args[0], claim(turn, args[0].position));
    movers.push([turn, args[0]]);
    return speed;
  });

  let facingDue: Placed | undefined;
  around(/^slideOnGrid$/, (slide, [grid, from, ...rest], name) => {
    const turn = nextTurn(name);
    let place = claim(turn, from);
    if (place && !isStillOpen(grid, place)) {
      say('The kept place is in a wall or off the map now, so the player is at the start.', 5);
      camerasDue.clear();
      place = undefined;
    }
    const position: Vec = slide(grid, place?.position ?? from, ...rest);
    if (place) facingDue = { ...place, position };
    movers.push([turn, { position, cell: cellUnder(grid, position) }]);
    return position;
  });
  // A grid is told only a position. This is where the pose that holds it shows itself.
  around(/^faceAlong$/, (face, args) => {
    const [pose] = args;
    if (facingDue && facingDue.position === pose.position)
      [pose.yaw, facingDue] = [facingDue.yaw ?? pose.yaw, undefined];
    face(...args);
    const mover = movers.findLast(([turn, { position }]) => turn.startsWith('slide') && position === pose.position);
    if (mover) mover[1].yaw = pose.yaw;
  });
  around(/^render$/, (render, args) => {
    [renderer] = args;
    return render(...args);
  });
  return keeper;
};
