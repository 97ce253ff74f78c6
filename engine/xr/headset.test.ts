import { afterEach, expect, test, vi } from 'vitest';
import { speakerAt } from '../audio/space.ts';
import { readInput } from '../input/input.ts';
import { multiply, poseMatrix } from '../math/matrix.ts';
import { rotationOf } from '../math/rotation.ts';
import { worldPose } from '../math/tracking.ts';
import { vec, ZERO } from '../math/vec.ts';
import { lenses } from '../render/lenses.ts';
import { cameraDistance, setScene } from '../render/scene.ts';
import { screenEffect } from '../render/screen.ts';
import { outlines } from '../render/toon.ts';
import { checkFeatures, checkRig, warnOfUnseenMenu } from './checks.ts';
import { frameEye } from './eyes.ts';
import { headsetInput } from './headset-input.ts';
import { immersion } from './immersion.ts';
import { headsetPanel } from './panel.ts';

afterEach(() => {
  for (const key of Object.keys(immersion)) delete immersion[key];
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('a widened viewport puts every point within half a pixel of where an off-centre projection does', () => {
  const area = { x: 1680, y: 3, width: 1680, height: 1760 };
  for (const shift of [-0.2431, -0.0003, 0, 0.1117, 0.9]) {
    const projection = { 0: 0.9, 5: 0.85, 8: shift, 9: -shift };
    const { lens, viewport, scissor } = frameEye(projection, area);
    for (const axis of [0, 1])
      for (const across of [-1, -0.3, 0, 1]) {
        const slope = (across + projection[8 + axis]) / projection[axis * 5];
        const drawnAt = viewport[axis] + ((slope * lens[axis] + 1) / 2) * viewport[axis + 2];
        expect(Math.abs(drawnAt - scissor[axis] - ((across + 1) / 2) * scissor[axis + 2])).toBeLessThanOrEqual(0.5);
      }
  }
});

test('worldPose agrees with the matrices that draw a hand', () => {
  const rig = { position: vec(1, 2, 3), yaw: 2, pitch: 0.3 };
  const hand = { position: vec(0.2, 1, -0.5), orientation: rotationOf({ yaw: -0.4, pitch: 1, roll: 0.7 }) };
  const drawn = multiply(poseMatrix(rig), poseMatrix(hand));
  expect(poseMatrix(worldPose(rig, hand))).toEqual(drawn.map(cell => expect.closeTo(cell, 9)));
});

test('a press that begins and ends between two ticks is seen exactly once', () => {
  const device = headsetInput();
  const source = { handedness: 'left', gamepad: { axes: [], buttons: [{}, {}] } };
  const session = { inputSources: [source], visibilityState: 'visible', addEventListener: () => {} };
  const runFrame = () =>
    immersion.readHands({ session, getPose: () => ({ transform: { position: ZERO, orientation: rotationOf({}) } }) });
  Object.assign(immersion, { session, seen: {} });
  for (const pressed of [true, false]) {
    source.gamepad.buttons[1].pressed = pressed;
    runFrame();
  }
  // This one does not last until a frame, even.
  session.onselectstart({ inputSource: source });
  session.onselectend({ inputSource: source });
  expect(readInput([device]).pressed).toEqual({ leftSqueeze: true, leftSelect: true });
  runFrame();
  const { held, pressed } = readInput([device]);
  expect([held, pressed]).toEqual([{}, {}]);
});

test('sound is heard from the head, and not from the rig', () => {
  const nodes = [];
  const createNode = () => nodes[nodes.push({ pan: {}, gain: {}, connect: () => {}, context }) - 1];
  const context = { createStereoPanner: createNode, createGain: createNode };
  // The head has stepped to 3 m from the sound, and turned its left ear to it.
  immersion.drawn = { head: poseMatrix({ position: vec(0, 0, -2), yaw: -Math.PI / 2 }) };
  speakerAt({ context }, { position: ZERO }, vec(0, 0, -5), 6);
  expect([nodes[0].pan.value, nodes[1].gain.value]).toEqual([expect.closeTo(-0.75), expect.closeTo(0.25)]);
});

test('lamps and see-through nodes are sorted by their distance from the head, in a hand too', () => {
  const renderer = { features: [], current: new Map() };
  const lamp = { position: vec(0, 0, -1) };
  const at = position => poseMatrix({ position });
  Object.assign(immersion, { session: {}, drawn: { head: at(vec(5, 2, 0)), leftGrip: at(vec(5, 2, -2)) } });
  setScene(renderer, { position: ZERO }, [{ position: ZERO, follows: 'leftGrip', children: [lamp] }]);
  expect(cameraDistance(renderer, lamp)).toBe(3);
});

const HEADSET = { stereo: 'headset' };

test('development refuses what cannot work in a headset', () => {
  expect(() => checkFeatures({ features: [HEADSET, lenses()] })).toThrow('lenses() cannot be used with headset()');
  expect(() => checkFeatures({ features: [{}, HEADSET] })).toThrow('must be the first');
  expect(() => checkRig({ camera: { position: ZERO, scale: 2 } })).toThrow('cannot be scaled');
});

test('development warns, once, of a menu that no panel shows', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  vi.stubGlobal('document', { createElement: () => ({}) });
  warnOfUnseenMenu({ features: [HEADSET, headsetPanel([])] });
  expect(warn).not.toHaveBeenCalled();
  for (let frame = 0; frame < 2; frame++) warnOfUnseenMenu({ features: [HEADSET] });
  expect(warn.mock.calls).toEqual([[expect.stringContaining('List headsetPanel(devices) last')]]);
});

test.each([
  [{ before: ({ gl }) => gl.viewport(0, 0, gl.drawingBufferWidth, 1) }, 'renderer.eye.viewport'],
  [{ after: ({ gl }) => gl.bindFramebuffer(gl.FRAMEBUFFER, null) }, 'FRAMEBUFFER_BINDING'],
  [{ after: ({ gl }) => gl.copyTexImage2D() }, 'readsPicture'],
])("development warns of a game's own feature that would be wrong, and of no built-in one: %#", (feature, fix) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  checkFeatures({ features: [HEADSET, outlines(), screenEffect(''), feature] });
  expect(warn.mock.calls).toEqual([[expect.stringMatching(`^Feature 3 .*${fix}`)]]);
});
