// The hand on the camera: drag turns, right-drag or Shift-drag slides, and the wheel zooms.

import { add, clamp, normalize, poseMatrix, subtract, transformPoint, vec } from '../../../../engine/index.ts';
import { eyeOf, FOV, type Orbit } from './stage.ts';

const RADIANS_PER_PIXEL = 0.008;

/** How tall one pixel is, a metre from the camera. */
const pixelSize = (canvas: HTMLElement): number =>
  (2 * Math.tan(FOV / 2)) / Math.min(canvas.clientWidth, canvas.clientHeight);

/** The ray through the pixel under the pointer. */
export const rayAt = (canvas: HTMLElement, orbit: Orbit, { offsetX, offsetY }: MouseEvent) => {
  const eye = eyeOf(orbit);
  const size = pixelSize(canvas);
  const ahead = vec((offsetX - canvas.clientWidth / 2) * size, (canvas.clientHeight / 2 - offsetY) * size, -1);
  return { origin: eye.position, direction: normalize(subtract(transformPoint(poseMatrix(eye), ahead), eye.position)) };
};

export const steerOrbit = (canvas: HTMLElement, current: () => Orbit, onChange: () => void): void => {
  let last: PointerEvent | undefined;
  canvas.onpointerdown = event => {
    canvas.setPointerCapture(event.pointerId);
    last = event;
  };
  canvas.onlostpointercapture = () => (last = undefined);
  canvas.oncontextmenu = event => event.preventDefault();
  canvas.onpointermove = event => {
    if (last?.pointerId !== event.pointerId) return;
    const orbit = current();
    const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    last = event;
    if (event.shiftKey || event.buttons > 1) {
      const turn = poseMatrix({ ...eyeOf(orbit), position: vec(0, 0, 0) });
      orbit.target = add(orbit.target, transformPoint(turn, vec(-right, down, 0)), pixelSize(canvas) * orbit.distance);
    } else {
      orbit.yaw -= right * RADIANS_PER_PIXEL;
      orbit.pitch = clamp(orbit.pitch + down * RADIANS_PER_PIXEL, -Math.PI / 2, Math.PI / 2);
    }
    onChange();
  };
  const zoom = (event: WheelEvent): void => {
    event.preventDefault();
    const orbit = current();
    orbit.distance = clamp(orbit.distance * Math.exp(event.deltaY * (event.deltaMode ? 0.04 : 0.0015)), 1e-3, 1e6);
    onChange();
  };
  canvas.addEventListener('wheel', zoom, { passive: false });
};
