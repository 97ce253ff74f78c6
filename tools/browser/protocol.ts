// The data that passes between Node and the driver inside a page. Both sides import this file, so it holds no code
// that needs either.

/** One thing a player does. Positions are CSS pixels from the top left of the page. */
export type Input =
  | { type: 'keydown' | 'keyup'; code: string; key?: string }
  | { type: 'mousemove'; x: number; y: number }
  /** Movement with no position, as under pointer lock. */
  | { type: 'look'; x: number; y: number }
  | { type: 'mousedown' | 'mouseup'; button: number }
  | { type: 'wheel'; x: number; y: number }
  | { type: 'touchstart' | 'touchmove'; id: number; x: number; y: number }
  | { type: 'touchend'; id: number }
  /** The whole state of a standard gamepad. Missing axes and buttons are 0. */
  | { type: 'gamepad'; axes: number[]; buttons: number[] }
  | { type: 'unplug' | 'blur' | 'focus' | 'unlock' }
  | HeadsetInput;

export const HANDS = ['left', 'right'] as const;
/** `a` and `b` are X and Y on the left. A bare hand has only `trigger`, which is its pinch. */
export const HEADSET_BUTTONS = ['trigger', 'squeeze', 'stick', 'a', 'b'] as const;
export const HELD = ['controller', 'hand', 'none'] as const;
export const SESSION_STATES = ['visible', 'visible-blurred', 'hidden', 'ended'] as const;
export type HeadsetHand = (typeof HANDS)[number];

/** Metres from the middle of the floor, with -z ahead, and radians to the left, up and anticlockwise. */
export type HeadsetPose = Partial<Record<'x' | 'y' | 'z' | 'yaw' | 'pitch' | 'roll', number>>;

/** One thing that a player does with the emulated headset. */
export type HeadsetInput =
  /** What is left out stays as it is. With `ticks`, it moves there at an even speed, a little in each frame. */
  | ({ type: 'xrpose'; part: 'head' | HeadsetHand; ticks?: number } & HeadsetPose)
  | { type: 'xrbutton'; hand: HeadsetHand; button: (typeof HEADSET_BUTTONS)[number]; value: number }
  | { type: 'xrstick'; hand: HeadsetHand; x: number; y: number }
  | { type: 'xrconnect'; hand: HeadsetHand; as: (typeof HELD)[number] }
  | { type: 'xrsession'; state: (typeof SESSION_STATES)[number] }
  | { type: 'xrpermission'; granted: boolean };

export const isHeadsetInput = (input: Input): input is HeadsetInput => input.type.startsWith('xr');

export interface HeadsetOptions {
  /** Frames in a second, from 60 to 240. 72 by default. */
  rate?: number;
  /** Metres between the eyes. 0.063 by default. */
  eyeDistance?: number;
  /** How far each eye's view leans outwards, in halves of its width, as with real lenses. 0 by default. */
  skew?: number;
  /** Whether the page's own animation frames go on during a session, as with a headset on a PC. */
  pageFrames?: boolean;
}

export interface HeadsetStatus {
  inSession: boolean;
  /** How many frames the game has been given, in all sessions. */
  frames: number;
  /** Each call of a controller's `pulse`, up to the last 100. */
  rumbles: { hand: HeadsetHand; strength: number; milliseconds: number }[];
  /** Why the last request for a session was refused, if it was. */
  refusal?: string;
}

/** What passes between a page's socket to the relay and Node, in either direction. Bytes travel as numbers. */
export interface SocketEvent {
  socket: number;
  type: 'open' | 'message' | 'close';
  /** The address to open, or a message. */
  data?: string | number[];
  code?: number;
  /** Milliseconds of the page's time for it to wait. */
  delay?: number;
}

/** An input that is given once `tick` ticks have run. */
export type TimedInput = Input & { tick: number };

/** All that decides a run, apart from the game and the inputs. */
export interface Conditions {
  seed: number;
  width: number;
  height: number;
  /** Whether the device says that it has a touch screen. */
  touch: boolean;
  /** The contents of `localStorage` before the game starts. */
  storage: Record<string, string>;
}

export interface Recording extends Conditions {
  format: 'pinch3d-recording';
  version: 1;
  ticks: number;
  inputs: TimedInput[];
}

export interface PageSettings extends Conditions {
  /** Ticks that ran before this page loaded: more than 0 after a game reloads itself. */
  firstTick: number;
  /** Whether to leave the browser's own clock, input and sound in place. */
  live?: boolean;
  /** Whether the browser emulates a phone, and gives the touches itself. The clock is still replaced. */
  phone?: boolean;
  /** Whether to hash what the game does in each tick. */
  trace?: boolean;
  /** Whether the trace also holds what a compiler may change but a packer may not, such as the pixels of images. */
  traceContent?: boolean;
  /** A tick whose calls are also kept as text. */
  describeTick?: number;
  headset?: HeadsetOptions;
  /** Sockets to this address never touch the network. */
  relayAddress: string;
}

/** Something that went wrong in a page, or that the rules forbid. */
export interface Incident {
  /**
   * `warning` is WebGL's. `link` is another site that the player's input opened. `icon` is a missing file that only the
   * browser wanted. `lock` is a request for pointer lock that a touch caused on the phone.
   */
  kind: 'error' | 'warning' | 'request' | 'link' | 'icon' | 'clear' | 'lock';
  tick: number;
  message: string;
  stack?: string;
}

/** Which ticks of a step are drawn. The others run the game's code, but paint nothing. */
export type Drawing = 'all' | 'last' | 'none';

export interface DescribedCall {
  text: string;
  hash: number;
  stack?: string;
}

/** What happened in a page since it last reported. */
export interface Progress {
  tick: number;
  inputs: TimedInput[];
  incidents: Incident[];
  hashes: number[];
  calls: DescribedCall[];
  storageKeys: string[];
  sockets: SocketEvent[];
  /** Real milliseconds from the start of navigation to the end of the first tick that showed something. */
  firstFrameMs?: number;
  /** The address that the game asked to reload or go to. */
  leavingTo?: string;
}

/** What a bot that runs inside the page plays with. */
export interface Player {
  readonly tick: number;
  input: (input: Input) => Promise<void>;
  step: (ticks?: number, draw?: Drawing) => Promise<void>;
  /** The visible text of the page, or of the first element that matches. */
  text: (selector?: string) => string;
  /** The value of an expression over the top-level variables of a source build. It is the game's own, not a copy. */
  read: <Value>(expression: string) => Value;
}

/** A point on the screen, in the page's CSS pixels. */
export interface Spot {
  x: number;
  y: number;
}

export interface PhoneSurvey {
  /** The width that the page is laid out at, in CSS pixels. */
  layoutWidth: number;
  /** The content of the viewport tag, if there is one. */
  viewportTag?: string;
  /** The largest buffer that a canvas has had while it was shown. */
  canvas: { width: number; height: number };
}

export interface PhoneProbe {
  /** The point at these shares of the screen's width and height, unless a link to another site is there. */
  spotAt: (across: number, down: number) => Spot | undefined;
  survey: () => PhoneSurvey;
}

/** What a page is like at the end of a run. */
export interface Summary {
  title: string;
  /** Whether any input could reach the game. */
  takesInput: boolean;
  /** A hash of all shader text, if content is traced. */
  shaders?: number;
}

export interface PageDriver {
  phone?: PhoneProbe;
  headset?: () => HeadsetStatus;
  /** A button or the like that it has not named before. Only on the phone or with a headset. */
  nextControl?: (startsOver?: boolean) => Spot | undefined;
  /** Hands over what the relay has sent. */
  hear: (events: SocketEvent[]) => void;
  /** Resolves once the browser has shown what was drawn. */
  shown: () => Promise<void>;
  player: Player;
  /** The waiting that `start` does, for when there is more to wait for before tick 0 ends. */
  unpack: () => Promise<void>;
  /** Runs tick 0: waits for the page to load and unpack, and for its images to decode. */
  start: () => Promise<Progress>;
  /**
   * Plays towards tick `until`, but returns about once a second, so that a hang can be told from a long run, and
   * whenever there is something for the relay.
   */
  play: (inputs: TimedInput[], until: number, draw: Drawing) => Promise<Progress>;
  report: () => Promise<Progress>;
  summary: () => Summary;
}

export const TICKS_PER_SECOND = 60;

export const PHONE = { width: 390, height: 844, density: 3 };

/** Where the emulated headset and its controllers start. */
export const REST: Record<'head' | HeadsetHand, Required<HeadsetPose>> = {
  head: { x: 0, y: 1.6, z: 0, yaw: 0, pitch: 0, roll: 0 },
  left: { x: -0.2, y: 1.35, z: -0.4, yaw: 0, pitch: 0, roll: 0 },
  right: { x: 0.2, y: 1.35, z: -0.4, yaw: 0, pitch: 0, roll: 0 },
};
