// Node's half of the emulated headset. Each call is an input like any other, so it is recorded, and can be replayed.

import { UserError } from '../../shared/errors.ts';
import type {
  Conditions,
  HEADSET_BUTTONS,
  HELD,
  HeadsetHand,
  HeadsetPose,
  HeadsetStatus,
  Input,
  SESSION_STATES,
  Spot,
} from '../protocol.ts';
import type { Session } from '../session.ts';

export interface Headset {
  /** Finds the game's button as a player would, clicks it, and steps until a session has begun. */
  enter: () => Promise<void>;
  /** What is left out stays as it is. With `ticks`, the part moves there while you step that many. */
  pose: (part: 'head' | HeadsetHand, pose: HeadsetPose, ticks?: number) => Promise<void>;
  /** Holds a button down, or lets it go with 0. */
  button: (hand: HeadsetHand, button: (typeof HEADSET_BUTTONS)[number], value?: number) => Promise<void>;
  /** Right is +x, and forward is -y. */
  stick: (hand: HeadsetHand, x: number, y: number) => Promise<void>;
  connect: (hand: HeadsetHand, as: (typeof HELD)[number]) => Promise<void>;
  /** Does to the session what the headset's own menu can. */
  session: (state: (typeof SESSION_STATES)[number]) => Promise<void>;
  /** Says how the player answers each later request for a session. */
  permit: (granted: boolean) => Promise<void>;
  status: () => Promise<HeadsetStatus>;
}

const MOST_CONTROLS = 8;
const TICKS_TO_ANSWER = 10;
/** Where a button that is drawn on a canvas is likely to be, as shares of the height. */
const HEIGHTS = [0.5, 0.65, 0.8, 0.92];
const KEYS = ['Enter', 'Space', 'KeyV'];

export const headsetStatus = async (session: Session): Promise<HeadsetStatus> => {
  const status = await session.evaluate<HeadsetStatus | undefined>('pinch3dDriver.headset?.()');
  if (!status) throw new UserError('The game has no headset. Open it with { headset: true }.');
  return status;
};

/** Tries the page's controls, then the middle of the page and the usual keys. Returns why it failed, if it did. */
export const enterSession = async (
  session: Session,
  { width, height }: Conditions,
  give: (...inputs: Input[]) => Promise<void>,
): Promise<string | undefined> => {
  const click = (spot: Spot): Input[] => [
    { type: 'mousemove', ...spot },
    { type: 'mousedown', button: 0 },
    { type: 'mouseup', button: 0 },
  ];
  const guesses = [
    ...HEIGHTS.map(down => click({ x: width / 2, y: height * down })),
    ...KEYS.map((code): Input[] => [
      { type: 'keydown', code },
      { type: 'keyup', code },
    ]),
  ];
  const hasBegun = async (ticks: number): Promise<boolean> => {
    for (let left = ticks; left >= 0; left--) {
      if ((await headsetStatus(session)).inSession) return true;
      if (left) await session.play([], session.history.tick + 1, 'none');
    }
    return false;
  };
  let controls = 0;
  // A game shows its button only once it has heard that there is a headset.
  for (let wait = 1; !(await hasBegun(wait)); wait = TICKS_TO_ANSWER) {
    const spot =
      controls < MOST_CONTROLS && (await session.evaluate<Spot | undefined>(`pinch3dDriver.nextControl(${!controls})`));
    const inputs = spot ? click(spot) : guesses.shift();
    if (spot) controls++;
    if (!inputs) {
      const { refusal } = await headsetStatus(session);
      if (refusal) return `The game asked for a session, and was refused: ${refusal}`;
      return `No session was asked for, after clicks on ${controls} of the page's controls and down its middle, and presses of Enter, Space and V.`;
    }
    // Under pointer lock, every click would go to the canvas.
    await give({ type: 'unlock' }, ...inputs);
  }
};

export const headsetControls = (
  session: Session,
  conditions: Conditions,
  give: (...inputs: Input[]) => Promise<void>,
): Headset => ({
  enter: async () => {
    const failure = await enterSession(session, conditions, give);
    if (failure) throw new UserError(failure);
  },
  pose: (part, pose, ticks) => give({ type: 'xrpose', part, ...pose, ticks }),
  button: (hand, button, value = 1) => give({ type: 'xrbutton', hand, button, value }),
  stick: (hand, x, y) => give({ type: 'xrstick', hand, x, y }),
  connect: (hand, as) => give({ type: 'xrconnect', hand, as }),
  session: state => give({ type: 'xrsession', state }),
  permit: granted => give({ type: 'xrpermission', granted }),
  status: () => headsetStatus(session),
});
