// What lies beyond the route: far isles, the sea of clouds, and the light of the hour.

import { bake, ball, cube, mixVec, type SceneNode, type Shape, times, type Vec, vec, ZERO } from 'pinch3d';
import { AREAS } from './areas.ts';
import { look, renderer } from './look.ts';
import { MIST } from './materials.ts';
import { group, random, standAt } from './parts.ts';
import { maple, temple } from './props.ts';
import { isle } from './ruins.ts';

/** Isles that the fox will never reach. */
export const farIsles = (): Shape =>
  group(
    times(20, index =>
      standAt(
        isle(7, AREAS[index % 4])
          .merge(index % 3 ? temple() : maple().scale(2))
          .scale(random(1, 3)),
        index * 2.4,
        random(190, 260),
        random(-10, 110),
      ),
    ),
  );

/** Heaps of cloud that stand out of the flat sheets. */
export const cloudBanks = (): Shape =>
  group(
    times(14, bank =>
      standAt(
        group(
          times(9, () => standAt(ball(1.5, 1, 1.5).scale(random(5, 13)), random(0, 6), random(0, 30), random(0, 9))),
        ),
        bank * 2.4,
        random(170, 330),
      ),
    ),
  );

export const cloudSheet = (): Shape => cube(1200, 0, 1200).paint(MIST).spreadUv(150);

const horizon = { geometry: bake(farIsles()), position: ZERO };
const cloudGeometry = bake(cloudSheet());
const cloudSheets = times(2, layer => ({ geometry: cloudGeometry, position: ZERO, yaw: layer, opacity: 0.8 }));
const banks = { geometry: bake(cloudBanks()), position: ZERO };

export const stepBackdrop = (eye: Vec): SceneNode[] => {
  const { light } = renderer;
  light.sunColor = mixVec(vec(2, 1, 0.8), vec(3, 1.7, 0.8), look.daylight);
  light.skyColor = mixVec(vec(0.3, 0.35, 0.7), vec(0.5, 0.5, 0.7), look.daylight);
  light.background = mixVec(vec(0.6, 0.38, 0.5), vec(0.9, 0.6, 0.45), look.daylight ** 8);
  cloudSheets.forEach((sheet, layer) => {
    // The clouds rise with the fox at half its pace, so that they are never far below.
    sheet.position = vec(0, eye.y / 2 - 35 - layer * 20, 0);
    sheet.yaw += 0.0001;
  });
  banks.position = cloudSheets[0].position;
  return [horizon, banks, ...cloudSheets];
};
