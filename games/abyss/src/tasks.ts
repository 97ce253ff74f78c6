// What it takes to recover each beacon. Eels carry two of them: see eels.ts.

export interface Task {
  /** Shown as the submarine comes near. */
  hint: string;
  isCaged?: boolean;
  /** How long the submarine must stay beside it. */
  winchSeconds?: number;
  /** The radius of the whirlpool that sweeps it round its chamber. */
  whirl?: number;
  /** How far above the middle of its chamber it comes to rest. */
  rise?: number;
}

export const TASKS: Task[] = [
  { hint: 'Take the beacon' },
  { hint: 'Break the cage', isCaged: true },
  { hint: 'An eel has the beacon' },
  { hint: 'The cage is mined. Fire from afar', isCaged: true },
  { hint: 'Stay by the beacon to winch it free', winchSeconds: 8 },
  { hint: 'A whirlpool has the beacon. Cut it off', whirl: 17 },
  { hint: 'The beacon is a lure! Fire when the jaws open', rise: 16 },
];
