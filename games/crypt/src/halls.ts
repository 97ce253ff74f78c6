// A floor's architecture, all from its map. Walls lean out into vaults, a column stands at every other cell, and the
// bays between them hold torches and banners in turn.

import {
  add,
  ahead,
  bake,
  cellUnder,
  cube,
  distance,
  findMarkers,
  type Grid,
  gridGeometry,
  lathe,
  mixVec,
  type SceneNode,
  type Shape,
  times,
  UP,
  type Vec,
  type WallProfile,
  type WallRun,
  ZERO,
} from 'pinch3d';
import { blob, gild, skull, spike } from './figures.ts';
import { FLAGSTONES, MARBLE, MASONRY, ROSE, SKULLS } from './materials.ts';
import { brazier, candles, chandelier } from './props.ts';
import { CELL } from './state.ts';

/** A flame, which wakes when the knight sees it. */
export interface Fire extends SceneNode {
  /** Ticks until it dies down, and how bright it is now, from 0 to 1. */
  awake: number;
  heat: number;
  isPool: boolean;
}

const vault = (radius: number, layer: number, frieze: number): WallProfile => [
  [radius + 0.15, 0, layer],
  [radius + 0.15, 0.6, layer],
  [radius, 0.8, MARBLE],
  [radius, 3.6, frieze],
  [radius + 0.2, 3.8, MARBLE],
  [radius + 0.2, 4, MARBLE],
  ...times(6, (step): WallProfile[0] => [radius + 5 - Math.cos(step / 4) * 5, 4 + Math.sin(step / 4) * 4, layer]),
];

const cloth = (shape: Shape): Shape => shape.paint(MARBLE).tint(0.55, 0.12, 0.2);

const banner = (): Shape =>
  cloth(
    cube(1.2, 2.4, 0.05, 6).each(vertex => {
      vertex.z += Math.sin(vertex.x * 9) / 20;
      if (vertex.y < 0) vertex.y += Math.abs(vertex.x);
    }),
  )
    .merge(
      gild(
        blob(0.8, 0.05)
          .move(0, 1.2, 0)
          .merge(spike(0.25, -1).scale(-1, 1, 0.4).move(0, 0.7, 0)),
      ),
    )
    .move(0, 2.4, 0)
    .merge(candles().move(0, 0, -0.5));

/** Lies flat, in a stone rim. Tinted above 1, it is glass with light behind it. */
const roundel = (radius: number, brightness: number): Shape =>
  lathe([radius, 0.05, 0, 0.05])
    .spreadUv(radius * 2, 0.5, 0.5)
    .paint(ROSE)
    .tint(brightness)
    .merge(lathe([radius + 0.2, 0, radius + 0.1, 0.15, radius, 0]).paint(MARBLE));

const sconce = (): Shape => brazier.copy().scale(0.5, 0.8, 0.5).rotate(-0.6, 0, 0).move(0, 1.7, 0);

export const buildHalls = (plan: Grid, depth: number): [SceneNode[], Fire[]] => {
  const columns: WallRun[] = [];
  const fires: Fire[] = [];
  let bays = 0;
  const kindle = (at: Vec, height: number, isPool = false): number =>
    fires.push({ position: add(at, UP, height), awake: 0, heat: 0, isPool });
  const isDark = (at: Vec, reach: number): boolean => fires.every(fire => distance(fire.position, at) > reach);
  const isFloor = (at: Vec): boolean => !'# '.includes(cellUnder(plan, at));
  // The pools are one sheet just under the floor, and the roof is another.
  const ornaments = cube(200, 0.1, 200)
    .paint(MARBLE)
    .spreadUv(6)
    .move(0, -0.1, 0)
    .merge(cube(200, 0.1, 200).paint(MASONRY).spreadUv(CELL).move(0, 7.8, 0));
  const place = (shape: Shape, { x, z }: Vec, yaw = 0): Shape => ornaments.merge(shape.rotate(0, yaw, 0).move(x, 0, z));
  const placeAll = (marker: string, make: () => Shape): void => {
    for (const at of findMarkers(plan, marker)) place(make(), at);
  };
  for (const at of findMarkers(plan, 'T')) kindle(at, 1.5);
  for (const at of findMarkers(plan, 'O')) kindle(at, 5.2);
  for (const { from, to } of plan.walls) {
    const cells = Math.max(Math.abs(to.x - from.x), to.z - from.z) / CELL;
    times(cells + 1, cell => {
      const at = mixVec(from, to, cell / Math.max(cells, 1));
      if (cell % 2 === 0 || cell === cells) return columns.push({ from: at, to: at });
      for (const side of [1.57, -1.57]) {
        const yaw = Math.atan2(to.x - from.x, to.z - from.z) + side;
        const spot = ahead(at, yaw, 0.6);
        if (!isFloor(ahead(at, yaw, 2))) continue;
        const isLit = isDark(spot, 9);
        place(
          isLit ? sconce() : bays++ % 3 > 0 ? banner() : roundel(1.15, 2.2).rotate(-1.57, 0, 0).move(0, 2.3, 0),
          spot,
          yaw,
        );
        if (isLit) kindle(ahead(at, yaw, 1.3), 2.7);
      }
    });
  }
  for (const at of findMarkers(plan, ' ')) {
    times(4, side => {
      const yaw = side * 1.57;
      if (!isFloor(ahead(at, yaw, 2))) return;
      place(
        cube(2.9, 0.4 + side / 50, 0.4)
          .paint(FLAGSTONES)
          .spreadUv(CELL)
          .move(0, 0, -CELL / 2),
        at,
        yaw,
      );
      if (isDark(at, 5)) kindle(at, 0.8, true);
    });
  }
  placeAll('=', () =>
    gild(cube(2.2, 0.02, CELL))
      .paint(MARBLE)
      .merge(cube(2, 0.04, CELL).paint(MARBLE).tint(0.2, 0.3, 0.6)),
  );
  placeAll('^', () => cube(2.3, 0.06, 2.3).paint(SKULLS).tint(0.6, 0.3, 0.3));
  placeAll('X', () => roundel(1.4, 3));
  placeAll('O', () => roundel(3.5, 0.9).merge(chandelier()));
  placeAll('D', () => skull(4).scale(5).rotate(-0.3, Math.PI, 0).move(0, 5, 0.6));
  placeAll('K', () => skull(4).scale(17).rotate(-0.1, Math.PI, 0).move(0, 3.6, -2));
  const geometries = [
    gridGeometry(plan, FLAGSTONES, CELL, vault(0.5, MASONRY, depth === 1 ? MASONRY : SKULLS)),
    gridGeometry({ ...plan, map: { cells: [] }, walls: columns }, FLAGSTONES, CELL, vault(0.75, MARBLE, MASONRY)),
    bake(ornaments),
  ];
  return [geometries.map(geometry => ({ geometry, position: ZERO })), fires];
};
