import { add, distance, normalize, subtract, TICK, times, type Vec, vec } from 'pinch3d';

interface Pumpkin {
  position: Vec;
  ripeness: number;
}

interface Crow {
  position: Vec;
  yaw: number;
  fright: number;
  meal?: Pumpkin;
}

interface Field {
  pumpkins: Pumpkin[];
  crows: Crow[];
  seconds: number;
  score: number;
  streak: number;
  lost: number;
}

const MOST_LOST = 12;

export const createField = (): Field => ({
  pumpkins: times(30, index => ({
    position: vec((index % 6) * 3 - 7.5, 0, Math.floor(index / 6) * 3 - 8),
    ripeness: ((index * 7) % 10) / 12 + 0.1,
  })),
  crows: [],
  seconds: 0,
  score: 0,
  streak: 0,
  lost: 0,
});

const stepCrow = (field: Field, crow: Crow, farmer: Vec): void => {
  crow.fright = distance(crow.position, farmer) < 3 ? 2 : Math.max(crow.fright - TICK, 0);
  if (crow.fright) crow.meal = undefined;
  else crow.meal ??= field.pumpkins.find(one => one.ripeness > 0.8 && field.crows.every(other => other.meal !== one));
  const perch = vec(Math.sin(field.seconds + crow.yaw) * 12, 6, Math.cos(field.seconds) * 12);
  const way = subtract(crow.meal ? add(crow.meal.position, vec(0, 1, 0)) : perch, crow.position);
  crow.position = add(crow.position, normalize(way), (crow.fright ? 8 : 3) * TICK);
  crow.yaw = Math.atan2(-way.x, -way.z);
  if (crow.meal && distance(crow.meal.position, crow.position) < 1.2 && (crow.meal.ripeness -= TICK / 3) < 0.2) {
    crow.meal = undefined;
    field.streak = 0;
    field.lost++;
  }
};

/** Gives whether a pumpkin was picked. */
export const stepField = (field: Field, farmer: Vec, picking: boolean): boolean => {
  if (field.lost >= MOST_LOST) return false;
  field.seconds += TICK;
  if (field.crows.length < Math.min(field.seconds / 10, 8))
    field.crows.push({ position: vec(-8, 7, -14), yaw: field.seconds, fright: 0 });
  for (const crow of field.crows) stepCrow(field, crow, farmer);
  for (const pumpkin of field.pumpkins) {
    pumpkin.ripeness = Math.min(pumpkin.ripeness + TICK / 40, 1);
    if (picking && pumpkin.ripeness > 0.7 && distance(pumpkin.position, farmer) < 1.5) {
      field.score += Math.round(pumpkin.ripeness * 10) + field.streak++;
      pumpkin.ripeness = 0.1;
      return true;
    }
  }
  return false;
};

export const statusText = ({ score, streak, lost }: Field): string =>
  lost >= MOST_LOST
    ? `The crows have won. You scored ${score}.`
    : score
      ? `Score: ${score}. In a row: ${streak}. Lost to the crows: ${lost} of ${MOST_LOST}.`
      : 'Walk up to a ripe pumpkin, and press Space to pick it before the crows do.';
