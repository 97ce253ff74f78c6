// The way into a headset and out again. While a session lasts, its frames drive the loop in place of the window's,
// and `render` draws each eye in place of the canvas. The game's camera is then the rig: the floor under the player.

import { createElement, isMenuOpen } from '../app/menus.ts';
import { check, DEV } from '../dev.ts';
import { frameMatrix } from '../render/scene.ts';
import type { Feature, Renderer } from '../render/types.ts';
import { css, glsl } from '../tags.ts';
import { checkFeatures, warnOfRefusal, warnOfUnseenMenu } from './checks.ts';
import { drawEyes } from './eyes.ts';
import { immersion } from './immersion.ts';

export interface Headset extends Feature {
  /** It is on the page only where a session is possible, and hidden during one. Restyle it freely. */
  button: HTMLElement;
  /** Whether the player is in the headset now. */
  isOn: () => boolean;
  /** Goes back to the flat screen. */
  leave: () => void;
}

const runFrames = (renderer: Renderer, session: XRSession, floor: XRReferenceSpace): number =>
  session.requestAnimationFrame((time, frame) => {
    const viewer = frame.getViewerPose(floor);
    if (viewer) immersion.seen!.head = viewer.transform;
    // With nothing drawn, the headset goes on showing the last picture.
    renderer.drawEyes = () => viewer && drawEyes(renderer, session.renderState.baseLayer!, viewer.views);
    immersion.readHands?.(frame, floor, time);
    immersion.advance!(time);
    if (DEV && isMenuOpen()) warnOfUnseenMenu(renderer);
    runFrames(renderer, session, floor);
  });

const enter = async (renderer: Renderer, button: HTMLElement): Promise<void> => {
  const { gl, features } = renderer;
  // A picture with several samples to a pixel cannot be copied.
  const antialias = !features.some(feature => feature.readsPicture);
  let session: XRSession | undefined;
  let floor: XRReferenceSpace;
  if (DEV) check(immersion.advance, 'A headset has frames of its own. Run the game with startLoop or startGame.');
  button.hidden = true;
  try {
    // This comes first, while the click still counts as the player's wish.
    session = await navigator.xr!.requestSession('immersive-vr', {
      requiredFeatures: ['local-floor'],
      optionalFeatures: ['hand-tracking'],
    });
    floor = await session.requestReferenceSpace('local-floor');
    await gl.makeXRCompatible();
    // A headset may warp a late frame by its depths, and those that a pass over the whole picture leaves are not the scene's.
    session.updateRenderState({ baseLayer: new XRWebGLLayer(session, gl, { antialias, ignoreDepthValues: true }) });
  } catch (error) {
    if (DEV) warnOfRefusal(error);
    button.hidden = false;
    session?.end().catch(() => {});
    return;
  }
  session.onend = () => {
    immersion.session = immersion.seen = immersion.drawn = renderer.drawEyes = undefined;
    button.hidden = false;
  };
  immersion.session = session;
  immersion.seen = {};
  // The page may have been hidden on the way in, which put the speaker to sleep.
  dispatchEvent(new Event('visibilitychange'));
  runFrames(renderer, session, floor);
};

/** Lets the game be played in a headset, by way of a button with this `label`. List it first. */
export const headset = (label = 'Enter VR'): Headset => {
  const button = createElement('button', label);
  // It is no `div`, which an open menu would hide, and it lies over the menu, clear of the touch buttons.
  button.style.cssText = css`position: fixed; top: 30vmin; right: 0; z-index: 1; padding: 1em; font: inherit;
    color: #fff; background: #000a; border: 0; border-radius: 2em 0 0 2em;`;
  return {
    button,
    isOn: () => !!immersion.session,
    leave: () => void immersion.session?.end().catch(() => {}),
    stereo: 'headset',
    declarations: glsl`uniform mat4 head;`,
    setup: renderer => {
      if (DEV) checkFeatures(renderer);
      button.onclick = () => enter(renderer, button);
      // It is refused in a frame that may not track the player.
      navigator.xr?.isSessionSupported('immersive-vr').then(
        isSupported => isSupported && document.body.append(button),
        () => {},
      );
    },
    bind: (renderer, uniform) =>
      renderer.gl.uniformMatrix4fv(
        uniform(glsl`head`),
        false,
        immersion.drawn?.head ?? frameMatrix(renderer, renderer.camera),
      ),
  };
};
