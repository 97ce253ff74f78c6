export { createEngineNote, createFootsteps, loopSound } from './ambience.ts';
export { loopSong, type Playback, type Song, song, type Track, track } from './song.ts';
export { type Curve, cue, envelope, play, type Sound, type Source, sound, struck, type Voice } from './sound.ts';
export { filter, formants, noise, tone, tremolo, vibrato } from './sources.ts';
export { createSoundscape, type Emitter, speakerAt } from './space.ts';
export { createFader, createSpeaker, muteOnKey, reverb, type Speaker, setVolume } from './speaker.ts';
export { zzfx } from './zzfx.ts';
