// The shape of the world: rock made of noise, open toward the surface, with balls taken out of it.

import { ahead, type Density, distance, noise3, type Vec, vec, ZERO } from 'pinch3d';
import { TASKS } from './tasks.ts';

/** A beacon's chamber, or a torpedo's crater. */
export interface Hollow {
  position: Vec;
  radius: number;
  /** A lattice of rock stands round its middle. */
  isCaged?: boolean;
}

export const BEACONS = 7;
export const ZONE_DEPTH = 90;

/** How far under a beacon with no cage its island is. */
export const PLINTH_DROP = 9;

export const START = vec(0, -14, 0);

/** They wind down round the start. */
export const chambers = TASKS.map(
  ({ isCaged }, index): Hollow => ({
    position: ahead(ZERO, index * 1.1, 160, -30 - index * 37),
    radius: 24 + index * 2,
    isCaged,
  }),
);

/** 0 in the reef, 1 in the grotto and 2 in the furnace. */
export const zoneAt = (y: number): number => Math.min((-y / ZONE_DEPTH) | 0, 2);

/** The rock within 25 m of `center`, in rough metres. Leaving out the far hollows keeps it quick. */
export const rockNear = (hollows: Hollow[], center: Vec): Density => {
  const near = hollows.filter(({ position, radius }) => distance(position, center) < radius + 50);
  return (x, y, z) => {
    const lumps = noise3(x / 44, y / 36, z / 44, 3, 3) * 44 + Math.sin(y * 0.7) * 0.6;
    let rock = lumps + Math.min(-y / 2 - 17, -y * 4 - 40, -1);
    for (const { position, radius, isCaged } of near) {
      const away = distance(position, vec(x, y, z));
      const under = position.y - PLINTH_DROP - y;
      const isChamber = radius > 20;
      rock = Math.min(rock, away - radius + (isChamber ? lumps / 3 : 0));
      if (isCaged) {
        const lattice = Math.sin(x * 0.8) + Math.sin(y * 0.8) + Math.sin(z * 0.8) + 0.5;
        rock = Math.max(rock, Math.min(2 - Math.abs(away - 9), lattice));
      } else if (isChamber) {
        rock = Math.max(
          rock,
          Math.min(under, 20 - Math.hypot(x - position.x, z - position.z) - under * 0.6) + lumps / 9,
        );
      }
    }
    return rock;
  };
};
