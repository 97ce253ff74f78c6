// A headset in a page: Meta's emulator `iwer`, as a Quest 3 that shows both eyes side by side over the whole window.
// Tests and `pinch3d dev` both drive it with the same inputs. Whoever installs it says when each frame runs.

import { metaQuest3, P_DEVICE, P_SESSION, P_SYSTEM, XRDevice, type XRSession, XRSessionEvent, XRSystem } from 'iwer';
import { wrapMethod } from '../page/patch.ts';
import { HANDS, type HeadsetInput, type HeadsetOptions, type HeadsetStatus } from '../protocol.ts';
import { createBody } from './body.ts';
import { installDisplay } from './display.ts';
import { followSpecification } from './specification.ts';

interface EmulatorOptions extends HeadsetOptions {
  /** Whether frames come with the browser's own. Otherwise each is a call of `runFrame`. */
  isLive?: boolean;
  /** Whether the player has just clicked or pressed a key, without which a browser grants no session. */
  isActivated: () => boolean;
  /** Called before each frame. */
  onFrame?: () => void;
  onEnd?: () => void;
}

export interface Emulator {
  apply: (input: HeadsetInput) => void;
  status: () => HeadsetStatus;
  /** The game may have asked for another than the one in the options. */
  rate: () => number;
  runFrame: () => void;
  /** Whether the page's own animation frames must wait. */
  holdsPage: () => boolean;
}

const MOST_RUMBLES = 100;

export const installEmulator = (options: EmulatorOptions): Emulator => {
  const { rate = 72, eyeDistance: ipd, skew = 0, pageFrames, isLive, isActivated, onFrame, onEnd } = options;
  const device = new XRDevice({ ...metaQuest3, internalNominalFrameRate: rate }, { stereoEnabled: true, ipd });
  device.installRuntime({ forceInstall: true });
  followSpecification();
  const body = createBody(device);
  const display = installDisplay(device);
  const status: Omit<HeadsetStatus, 'inSession'> = { frames: 0, rumbles: [] };
  let isPermitted = true;
  let deviceFrame: (() => void) | undefined;

  const runFrame = (): void => {
    if (!device.activeSession || device.visibilityState === 'hidden') return;
    onFrame?.();
    body.move();
    display.beforeClearing();
    deviceFrame?.();
  };
  const adopt = (session: XRSession): void => {
    const state = session[P_SESSION];
    // iwer gives a frame with each of the page's, by asking for this function again.
    cancelAnimationFrame(state.deviceFrameHandle!);
    deviceFrame = state.onDeviceFrame;
    state.onDeviceFrame = () => {};
    device[P_DEVICE].visibilityState = 'visible';
    if (onEnd) session.addEventListener('end', onEnd);
    const follow = (): void => {
      if (state.ended) return;
      requestAnimationFrame(follow);
      runFrame();
    };
    if (isLive) requestAnimationFrame(follow);
  };
  const grant = async (request: () => Promise<XRSession>): Promise<XRSession> => {
    if (!isActivated()) throw new DOMException('A session needs a click or a key press first.', 'SecurityError');
    if (!isPermitted) throw new DOMException('The player refused permission.', 'NotSupportedError');
    body.move();
    const session = await request();
    adopt(session);
    status.refusal = undefined;
    return session;
  };
  wrapMethod(XRSystem.prototype, 'requestSession', async (original, system: XRSystem, args) => {
    const request = (): Promise<XRSession> => original.apply(system, args);
    // iwer would count an inline session as the one session that there may be.
    if (args[0] === 'inline') return request().finally(() => (system[P_SYSTEM].activeSession = undefined));
    return grant(request).catch((error: Error) => {
      status.refusal = error.message;
      throw error;
    });
  });
  // iwer calls this once it has cleared the picture and made the projections, just before the game's callbacks.
  wrapMethod(device[P_DEVICE], 'onFrameStart', (original, self, [frame]) => {
    const { projectionMatrices, frameCallbacks, mode } = (frame.session as XRSession)[P_SESSION];
    if (mode !== 'inline') {
      display.afterClearing();
      [projectionMatrices.left[8], projectionMatrices.right[8]] = [-skew, skew];
      if (frameCallbacks.length) status.frames++;
    }
    original.call(self, frame);
  });
  for (const hand of HANDS) {
    const [actuator] = device.controllers[hand]!.inputSource.gamepad!.hapticActuators;
    wrapMethod(actuator, 'pulse', (original, self, [strength, milliseconds]) => {
      status.rumbles = [...status.rumbles, { hand, strength, milliseconds }].slice(-MOST_RUMBLES);
      return original.call(self, strength, milliseconds);
    });
  }

  return {
    runFrame,
    status: () => ({ ...status, inSession: !!device.activeSession }),
    rate: () => device.activeSession?.frameRate ?? rate,
    holdsPage: () => !pageFrames && !!device.activeSession,
    apply: input => {
      const session = device.activeSession;
      if (input.type === 'xrpermission') isPermitted = input.granted;
      else if (input.type !== 'xrsession') body.apply(input);
      else if (input.state === 'ended') session?.end();
      else if (session && input.state !== device.visibilityState) {
        device[P_DEVICE].visibilityState = input.state;
        session.dispatchEvent(new XRSessionEvent('visibilitychange', { session }));
      }
    },
  };
};
