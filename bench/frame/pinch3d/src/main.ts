import {
  bake,
  createInstances,
  createRenderer,
  cube,
  instancing,
  render,
  setInstance,
  setScene,
  shadows,
  times,
  vec,
  ZERO,
} from 'pinch3d';

const canvas = document.querySelector('canvas')!;
const camera = { position: vec(25, 40, 60), pitch: -0.8 };
const floor = { geometry: bake(cube(200, 1, 200)), position: vec(0, -2, 0) };
const placeOf = (index: number, tick: number) => vec(index % 50, Math.sin(tick / 9 + index), (index / 50) % 40);

const meshes = (count: number) => {
  const renderer = createRenderer(canvas, [shadows()]);
  const geometries = times(10, kind => bake(cube(0.5, 0.2 + kind / 10, 0.5)));
  const boxes = times(count, index => ({ geometry: geometries[index % 10], position: ZERO, yaw: 0 }));
  const nodes = [floor, ...boxes];
  return (tick: number): void => {
    boxes.forEach((box, index) => {
      box.position = placeOf(index, tick);
      box.yaw = tick / 9 + index;
    });
    setScene(renderer, camera, nodes);
    render(renderer, 0.5);
  };
};

const copies = (count: number) => {
  const renderer = createRenderer(canvas, [instancing(), shadows()]);
  const instances = createInstances(times(count, () => ({ position: ZERO })));
  const nodes = [floor, { geometry: bake(cube(0.1, 0.1, 0.1)), position: ZERO, instances }];
  return (tick: number): void => {
    for (let index = 0; index < count; index++) {
      setInstance(instances, index, { position: placeOf(index, tick), yaw: tick / 9 + index });
    }
    setScene(renderer, camera, nodes);
    render(renderer, 0.5);
  };
};

Object.assign(globalThis, { createScene: (instanced: boolean, count: number) => (instanced ? copies : meshes)(count) });
