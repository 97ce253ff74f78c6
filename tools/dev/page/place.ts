// Keeps the player's place through a reload. The player is whichever walker, vehicle or body is nearest to what the
// camera follows, and is found again by its turn in the tick: the second call of `stepWalker`, say.

import type { Renderer } from '../../../engine/index.ts';
import { transformPoint } from '../../../engine/math/matrix.ts';
import { distance, type Vec, ZERO } from '../../../engine/math/vec.ts';
import { around, remember } from './hooks.ts';
import type { Loop } from './loop.ts';

type Placed = Record<string, unknown> & { position: Vec; focus?: Vec };

/** The rest, such as a walker's size, may be what the user has just edited. */
const KEPT = ['position', 'yaw', 'pitch', 'roll', 'target', 'focus'];

export interface PlaceKeeper {
  isOn: boolean;
  player: () => Vec | undefined;
}

export const keepPlace = (loop: Loop, mayRestore: boolean): PlaceKeeper => {
  /** By turn, in the latest tick that moved anything. */
  let stepped = new Map<string, Placed>();
  let turns: Record<string, number> | undefined;
  let renderer: Renderer | undefined;
  loop.beforeTick.push(() => (turns = undefined));

  const cameras = (): [string, Placed][] => [...stepped].filter(([turn]) => turn.includes('Camera'));
  const player = (): [string, Placed][] => {
    const matrix = renderer?.current.get(renderer.camera);
    const focus = cameras()[0]?.[1].focus ?? (matrix ? transformPoint(matrix, ZERO) : ZERO);
    return [...stepped]
      .filter(([, actor]) => actor.velocity)
      .sort(([, a], [, b]) => distance(a.position, focus) - distance(b.position, focus))
      .slice(0, 1);
  };
  const describe = ([turn, thing]: [string, Placed]) => [turn, Object.fromEntries(KEPT.map(key => [key, thing[key]]))];
  // A page that broke before its first tick hands on what it was given.
  const kept = remember('place', (): Record<string, object> | undefined =>
    keeper.isOn ? { ...kept, ...Object.fromEntries([...player(), ...cameras()].map(describe)) } : undefined,
  );
  const keeper: PlaceKeeper = { isOn: !!kept, player: () => player()[0]?.[1].position };

  around(/^step[A-Z]/, (step, args, name) => {
    if (args[0]?.position && (args[0].velocity || name.endsWith('Camera'))) {
      if (!turns) [turns, stepped] = [{}, new Map()];
      const turn = `${name} ${(turns[name] = (turns[name] ?? 0) + 1)}`;
      if (mayRestore) Object.assign(args[0], kept?.[turn]);
      delete kept?.[turn];
      stepped.set(turn, args[0]);
    }
    return step(...args);
  });
  around(/^render$/, (render, args) => {
    [renderer] = args;
    return render(...args);
  });
  return keeper;
};
