// The player in the emulated headset: a head, and two hands that each hold a controller, are bare, or are not seen.

import { eulerToQuat, P_DEVICE, type XRDevice } from 'iwer';
import { defineGetter } from '../page/patch.ts';
import { HANDS, type HeadsetInput, type HeadsetPose, REST, TICKS_PER_SECOND } from '../protocol.ts';

type Pose = Required<HeadsetPose>;
type Part = keyof typeof REST;

interface Motion {
  from: Pose;
  to: Pose;
  startMs: number;
  lengthMs: number;
}

export interface Body {
  apply: (input: Exclude<HeadsetInput, { type: 'xrsession' | 'xrpermission' }>) => void;
  /** Puts each part where it is at this moment. */
  move: () => void;
}

const BUTTON_NAMES = {
  left: { trigger: 'trigger', squeeze: 'squeeze', stick: 'thumbstick', a: 'x-button', b: 'y-button' },
  right: { trigger: 'trigger', squeeze: 'squeeze', stick: 'thumbstick', a: 'a-button', b: 'b-button' },
};
const DEGREES = 180 / Math.PI;

const mapPose = (read: (name: keyof Pose) => number): Pose =>
  Object.fromEntries(Object.keys(REST.head).map(name => [name, read(name as keyof Pose)])) as Pose;

export const createBody = (device: XRDevice): Body => {
  const motions = new Map<Part, Motion>();
  const poseOf = (part: Part): Pose => {
    if (!motions.has(part)) return REST[part];
    const { from, to, startMs, lengthMs } = motions.get(part)!;
    const share = lengthMs ? Math.min(1, (performance.now() - startMs) / lengthMs) : 1;
    return mapPose(name => from[name] * (1 - share) + to[name] * share);
  };
  const trackedAt = (part: Part) => (part === 'head' ? [device] : [device.controllers[part]!, device.hands[part]!]);

  // iwer has either two controllers or two bare hands, and a real headset can have one of each.
  const inputs = HANDS.flatMap(hand => [device.controllers[hand]!, device.hands[hand]!]);
  defineGetter(device, 'activeInputs', () => inputs.filter(({ connected }) => connected));

  const apply: Body['apply'] = input => {
    if (input.type === 'xrpose') {
      const from = poseOf(input.part);
      const lengthMs = ((input.ticks ?? 0) * 1000) / TICKS_PER_SECOND;
      const to = mapPose(name => input[name] ?? from[name]);
      return void motions.set(input.part, { from, to, startMs: performance.now(), lengthMs });
    }
    const [controller, bare] = [device.controllers[input.hand]!, device.hands[input.hand]!];
    if (input.type === 'xrstick') controller.updateAxes('thumbstick', input.x, input.y);
    else if (input.type === 'xrconnect')
      [controller.connected, bare.connected] = [input.as === 'controller', input.as === 'hand'];
    else {
      const isAnalog = input.button === 'trigger' || input.button === 'squeeze';
      controller.updateButtonValue(
        BUTTON_NAMES[input.hand][input.button],
        isAnalog ? input.value : Math.ceil(input.value),
      );
      if (input.button === 'trigger') bare.updatePinchValue(input.value);
    }
  };
  for (const hand of HANDS) apply({ type: 'xrconnect', hand, as: 'controller' });

  return {
    apply,
    move: () => {
      for (const part of ['head', ...HANDS] as const) {
        const { x, y, z, yaw, pitch, roll } = poseOf(part);
        const turn = eulerToQuat({ yaw: yaw * DEGREES, pitch: pitch * DEGREES, roll: roll * DEGREES });
        for (const { position, quaternion } of trackedAt(part)) {
          position.set(x, y, z);
          quaternion.set(turn.x, turn.y, turn.z, turn.w);
        }
      }
      // A `local` space starts from where the head is, and a game asks for it before the first frame.
      device[P_DEVICE].updateViews();
    },
  };
};
