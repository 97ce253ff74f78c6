// Light, wind, rain and lightning, as the storm draws in.

import { add, ahead, burst, clamp, jitter, mix, mixVec, rotateY, scale, times, UP, vec, ZERO } from 'pinch3d';
import { type Game, isWon, WARNING_SECONDS } from './game.ts';
import { weather } from './look.ts';
import { color } from './parts.ts';
import { random, renderer, sprays, time, water } from './stage.ts';

let flash = 0;
/** It rises to 1 once every stray is home. */
let sunset = 0;

const strike = ({ camera }: Game): void => {
  let tip = add(camera.position, rotateY(vec(random(-80, 80), 90, -130), camera.yaw));
  flash = 1;
  times(20, () => {
    const way = add(jitter(0.6), UP, -0.5);
    times(10, () =>
      burst(sprays, { color: vec(3, 3, 3), size: 1.5, seconds: 0.4, gravity: 0 }, (tip = add(tip, way)), 1, 0),
    );
  });
};

export const showWeather = (game: Game): void => {
  const {
    land: { region },
    camera,
    truck,
  } = game;
  const { light } = renderer;
  const storm = (weather.storm +=
    ((isWon(game) ? 0 : clamp(1 - game.seconds / (WARNING_SECONDS + 5), 0, 1)) - weather.storm) / 20);
  if (random() < (storm - 0.4) / 60) strike(game);
  flash *= 0.9;
  sunset = isWon(game) ? mix(sunset, 1, 0.02) : 0;
  // Only the colours of the sky and its light change, and they follow the ground's three.
  weather.palette = region.palette.map((hex, index) =>
    mixVec(color(hex), color(isWon(game) ? 0xf84 : 0x335), index > 2 ? storm * 0.85 - flash * 0.4 + sunset * 0.6 : 0),
  );
  const [ground, , , zenith, horizon, , sun, deep, , mote] = weather.palette;
  weather.palette.push(ahead(truck.position, truck.yaw, 2, 1.5), ahead(ZERO, truck.yaw, 1));
  light.sunDirection = vec(-0.7, region.sunHeight, 0.4);
  light.sunColor = scale(sun, sun.x * 2);
  light.skyColor = add(scale(zenith, 0.35), horizon, 0.3);
  light.groundColor = scale(ground, 0.35);
  light.background = horizon;
  water.color = deep;
  water.waves = region.frozen ? 0 : 1;

  const nearby = add(truck.position, jitter(25));
  burst(sprays, { color: mote, size: 0.15, seconds: 4, gravity: 0.5 }, nearby, 3, 2);
  // Each streak of rain is a row of drops.
  times(storm * 7, () => {
    const start = add(camera.position, jitter(14));
    const fall = vec(6, -20, 0);
    times(8, drop =>
      sprays.emit({ color: color(0xabc), size: 0.06, seconds: 0.6, gravity: 0 }, add(start, fall, drop / 300), fall),
    );
  });
  for (const { position } of game.twisters) {
    times(20, () => {
      const height = random(0, 6) ** 2;
      const outward = rotateY(vec(0.5 + height / 6, 0, 0), random(0, 7));
      sprays.emit(
        {
          color: scale(horizon, 0.55 + outward.x / -30 + height / 200),
          size: 1.5 + height / 6,
          seconds: 0.6,
          gravity: -9,
        },
        add(add(position, outward), vec(Math.sin(height / 6 + time.seconds * 2) * height * 0.1, height, 0)),
        rotateY(scale(outward, 3), 2),
      );
    });
  }
};
