// A headset does not show the page. The panel reads the open menu, or else the HUD, and shows it as rows of text on a square
// that hangs ahead of the player. It keeps its place in the rig's space, and moves only once the head has turned well away.
// It chooses nothing itself: it moves the page's focus and presses Enter, so `stepMenu` works as it does on a flat screen.

import { isMenuOpen } from '../app/menus.ts';
import type { Device } from '../input/input.ts';
import { multiply, poseMatrix } from '../math/matrix.ts';
import { rotate } from '../math/rotation.ts';
import { headingOf, type TrackedPose } from '../math/tracking.ts';
import { add, ahead, distance, rotateY, subtract, type Vec, vec, ZERO } from '../math/vec.ts';
import { drawBlended } from '../render/blend.ts';
import { frameMatrix } from '../render/scene.ts';
import { createScreenPass } from '../render/screen.ts';
import type { Feature } from '../render/types.ts';
import { glsl } from '../tags.ts';
import { paintRows, type Row, readRows } from './panel-rows.ts';

/** The square reaches 1 m each way from its middle, which is this far from the head. */
const METRES_AHEAD = 2;
/** It moves when the head faces a point this far from its middle, which is a turn of 35 degrees. */
const LEASH_METRES = 1.2;
/** That of a point 0.8 m away. Hands come in front of the panel, and no wall beyond them hides it. */
const DEPTH = 0.75;

/** Shows menus, labels and meters in a headset. List it last among the features. It adds a device to the end of `devices`. */
export const headsetPanel = (devices: Device[]): Feature => {
  const canvas = document.createElement('canvas');
  const place = { position: ZERO, yaw: 0 };
  const pointedAt: Record<string, HTMLElement | undefined> = {};
  let rows: (Row | undefined)[] = [];
  let dots: number[] = [];
  let choosingWith: string | false | undefined;
  let painted: string;
  let draw: () => void;

  /** Where a ray meets the panel's plane, from the panel's middle. */
  const meet = ({ position, orientation }: TrackedPose): Vec => {
    const from = rotateY(subtract(position, place.position), -place.yaw);
    const way = rotateY(rotate(vec(0, 0, -1), orientation), -place.yaw);
    // A ray that points away ends far off.
    return add(from, way, from.z / Math.max(-way.z, 0.001));
  };

  devices.push(input => {
    const { head, hands, held, pressed } = input;
    dots = [];
    if (!head) return;
    const yaw = headingOf(head);
    const position = ahead(head.position, yaw, METRES_AHEAD);
    if (distance(position, place.position) > LEASH_METRES) {
      place.position = position;
      place.yaw = yaw;
    }
    pressed.KeyP ||= pressed.leftB;
    // The trigger that closes a menu is still down, and must not fire or teleport.
    choosingWith &&= held[choosingWith] && choosingWith;
    if (choosingWith) held[choosingWith] = false;
    if (isMenuOpen())
      for (const { side, ray, stick } of hands!) {
        const { x, y } = meet(ray);
        const element = rows[Math.abs(x) < 1 ? Math.floor(((1 - y) / 2) * rows.length) : -1]?.[0];
        // A ray that rests on a button leaves the focus to the stick.
        if (element !== pointedAt[side] || pressed[side + 'Select']) element?.focus();
        pointedAt[side] = element;
        dots.push(x, y);
        for (const code of [side + 'Select', side + 'A']) {
          if (pressed[code]) {
            pressed.Enter = true;
            choosingWith = code;
          }
        }
        if (side === 'right') input.move = add(input.move, stick);
      }
  });

  return {
    declarations: glsl`uniform sampler2D panelImage; uniform mat4 panel; uniform vec4 panelDots;`,
    setup: renderer => {
      const { gl } = renderer;
      draw = createScreenPass(
        renderer,
        DEPTH,
        glsl`
        vec3 from = (camera[3].xyz - panel[3].xyz) * mat3(panel), way = ray * mat3(panel);
        vec2 point = from.xy + way.xy * from.z / max(-way.z, 0.001);
        pixel = texture(panelImage, point * vec2(0.5, -0.5) + 0.5);
        pixel.xyz *= pixel.w;
        if (min(length(point - panelDots.xy), length(point - panelDots.zw)) < 0.02) pixel = vec4(1);
        pixel *= step(max(abs(point.x), abs(point.y)), 1.0);`,
      );
      gl.activeTexture(gl.TEXTURE5);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    },
    bind: (renderer, uniform) => {
      const { gl } = renderer;
      gl.uniform1i(uniform(glsl`panelImage`), 5);
      gl.uniformMatrix4fv(
        uniform(glsl`panel`),
        false,
        multiply(frameMatrix(renderer, renderer.camera), poseMatrix(place)),
      );
      gl.uniform4fv(uniform(glsl`panelDots`), [...dots, 9, 9, 9, 9].slice(0, 4));
    },
    after: ({ gl, eye }) => {
      if (!eye) return;
      rows = readRows();
      if (rows.join() !== painted) {
        painted = rows.join();
        paintRows(canvas, rows);
        gl.activeTexture(gl.TEXTURE5);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
      }
      drawBlended(gl, draw);
    },
  };
};
