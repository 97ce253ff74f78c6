export { type Curve, play, type Sound, type Source, sound, tone, type Voice } from './sound.ts';
export { createSpeaker, type Speaker } from './speaker.ts';
