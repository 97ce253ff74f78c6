// A camera that leaves the game's own where it is. It stands in only while a frame is drawn, so the rules never see it.

import type { Camera, Renderer } from '../../../engine/index.ts';
import { poseMatrix, transformPoint } from '../../../engine/math/matrix.ts';
import { clamp } from '../../../engine/math/scalar.ts';
import { vec, ZERO } from '../../../engine/math/vec.ts';
import { frameMatrix } from '../../../engine/render/scene.ts';
import { real } from '../../browser/page/patch.ts';
import { around, remember } from './hooks.ts';

const RADIANS_PER_PIXEL = 0.004;

export interface FreeCamera {
  isOn: boolean;
  /** Where the picture was last drawn from, free or not. */
  pose?: Camera;
  /** Returns true for an event that flies the camera, and so is not the game's. */
  hear: (event: Event) => boolean;
}

export const createFreeCamera = (): FreeCamera => {
  const held = new Set<string>();
  let speed = 10;
  let zoom = 1;
  let lastTime = real.now();

  const hear = (event: Event): boolean => {
    const { pose } = free;
    // Releases always reach the game too, or a key held at the switch would stick.
    if (event.type === 'keyup') held.delete((event as KeyboardEvent).code);
    if (event.type === 'blur') held.clear();
    if (!free.isOn || !pose || /up$|blur/.test(event.type)) return false;
    if (event instanceof KeyboardEvent) held.add(event.code);
    else if (event instanceof WheelEvent) speed = clamp(speed * (event.deltaY < 0 ? 1.2 : 1 / 1.2), 0.5, 500);
    else if (event instanceof MouseEvent && event.type === 'mousemove' && event.buttons) {
      pose.yaw! -= event.movementX * RADIANS_PER_PIXEL;
      pose.pitch = clamp(pose.pitch! - event.movementY * RADIANS_PER_PIXEL, -Math.PI / 2, Math.PI / 2);
    }
    return true;
  };
  const pose = remember('free-camera', (): Camera | undefined => (free.isOn ? free.pose : undefined));
  const free: FreeCamera = { isOn: !!pose, pose, hear };

  around(/^render$/, (render, args) => {
    const renderer: Renderer = args[0];
    const { camera, current } = renderer;
    const seconds = Math.min((real.now() - lastTime) / 1000, 0.1);
    lastTime = real.now();
    if (!current.has(camera)) return render(...args);
    if (!free.isOn || !free.pose) {
      const matrix = frameMatrix({ ...renderer, blend: 1 }, camera);
      // It looks the same way, but upright. Facing straight up or down, only the right-hand side tells the yaw.
      const across = Math.hypot(matrix[8], matrix[10]);
      const yaw = across > 1e-6 ? Math.atan2(matrix[8], matrix[10]) : Math.atan2(-matrix[2], matrix[0]);
      const pitch = Math.atan2(-matrix[9], across);
      free.pose = { position: transformPoint(matrix, ZERO), yaw, pitch, fov: camera.fov };
      zoom = 1;
      return render(...args);
    }
    const { lens } = camera;
    free.pose.lens = lens && {
      ...lens,
      zoom: (width, height) => lens.zoom(width, height).map((each, axis) => (axis < 2 ? each * zoom : each)),
    };
    const stride = speed * seconds * (held.has('ShiftLeft') || held.has('ShiftRight') ? 4 : 1);
    const axis = (more: string, less: string): number => (Number(held.has(more)) - Number(held.has(less))) * stride;
    const travel = vec(axis('KeyD', 'KeyA'), axis('KeyE', 'KeyQ'), axis('KeyS', 'KeyW'));
    // Flying along parallel rays would change nothing but what is cut off, so it zooms instead.
    if (lens?.focus) zoom *= Math.exp(-travel.z / 10);
    free.pose.position = transformPoint(poseMatrix(free.pose), lens?.focus ? { ...travel, z: 0 } : travel);
    current.set((renderer.camera = free.pose), { yaw: 0, pitch: 0, roll: 0, scale: 1, ...free.pose });
    try {
      return render(...args);
    } finally {
      current.delete(free.pose);
      renderer.camera = camera;
    }
  });
  return free;
};
