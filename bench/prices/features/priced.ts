/** A feature as a game uses it: code for the places marked in host/src/main.ts. Imports are added for it. */
export interface Priced {
  /** The feature that this one needs, and is priced on top of. */
  on?: string;
  /** Statements to run at the start. */
  once?: string;
  /** Statements to run on each tick. */
  tick?: string;
  /** Entries for the lists of render features, input devices and scene nodes. */
  features?: string;
  devices?: string;
  nodes?: string;
  /** Takes the place of the host's fixed camera. */
  camera?: string;
}
