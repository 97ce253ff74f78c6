// Sound in space: quieter with distance, and panned by where it lies across the camera's view.
// Both are worked out here, so there is no PannerNode to pay for and no AudioListener, which differs between browsers.
// Ahead and behind sound alike, and walls do not muffle. Of a camera's angles only the yaw counts, but all of an
// orientation does. In a headset the player's head listens, whatever camera is given.

import { type Pose, untransformPoint } from '../math/matrix.ts';
import { rotate } from '../math/rotation.ts';
import { times } from '../math/scalar.ts';
import { distance, length, rotateY, subtract, type Vec } from '../math/vec.ts';
import { immersion } from '../xr/immersion.ts';
import type { Playback } from './song.ts';
import { createFader, glide, type Speaker, setVolume } from './speaker.ts';

/** Something that keeps making sound. It is known by identity: move it, and do not make a new one each tick. */
export interface Emitter {
  position: Vec;
  /** Called whenever the emitter is given a voice. Return a `loopSound` or a `loopSong` on that speaker. */
  start: (speaker: Speaker) => Playback;
}

interface SharedVoice {
  panner: StereoPannerNode;
  emitter?: Emitter;
  volume?: GainNode;
  playback?: Playback;
  /** When it will have faded out, if its emitter is not heard again. */
  freeAt: number;
}

const FADE_SECONDS = 0.2;

const createPanner = (speaker: Speaker): StereoPannerNode => {
  const panner = speaker.context.createStereoPanner();
  panner.connect(speaker);
  return panner;
};

const offsetFrom = (camera: Pose, position: Vec): Vec =>
  immersion.drawn
    ? untransformPoint(immersion.drawn.head!, position)
    : camera.orientation
      ? rotate(subtract(position, camera.position), { ...camera.orientation, w: -camera.orientation.w })
      : rotateY(subtract(position, camera.position), -(camera.yaw ?? 0));

// The extra metre keeps a sound that passes through the listener from flipping sides at once.
const panOf = (offset: Vec): number => offset.x / (length(offset) + 1);

const volumeOf = (offset: Vec, range: number): number => Math.max(1 - length(offset) / range, 0) ** 2;

/** A speaker at `position`, for one short sound. It is silent from `range` metres, and does not follow the camera. */
export const speakerAt = (speaker: Speaker, camera: Pose, position: Vec, range = 40): Speaker => {
  const offset = offsetFrom(camera, position);
  const panner = createPanner(speaker);
  panner.pan.value = panOf(offset);
  return createFader(panner, volumeOf(offset, range));
};

/** Call the result every tick. The nearest `voiceCount` emitters within `range` metres are heard. */
export const createSoundscape = (
  speaker: Speaker,
  range = 40,
  voiceCount = 6,
): ((camera: Pose, emitters: Emitter[]) => void) => {
  const { context } = speaker;
  const voices = times<SharedVoice>(voiceCount, () => ({ panner: createPanner(speaker), freeAt: 0 }));
  return (camera, emitters) => {
    const away = (emitter: Emitter): number =>
      immersion.drawn ? length(offsetFrom(camera, emitter.position)) : distance(emitter.position, camera.position);
    const nearest = emitters
      .filter(emitter => away(emitter) < range)
      .sort((a, b) => away(a) - away(b))
      .slice(0, voiceCount);
    for (const voice of voices) {
      if (!nearest.includes(voice.emitter!) && context.currentTime >= voice.freeAt) {
        // What the last emitter had still to play goes with its volume control.
        voice.volume?.disconnect();
        voice.emitter = nearest.find(emitter => voices.every(other => other.emitter !== emitter));
        voice.volume = voice.emitter && createFader(voice.panner, 0);
        voice.playback = voice.emitter?.start(voice.volume!);
      }
      if (nearest.includes(voice.emitter!)) {
        const offset = offsetFrom(camera, voice.emitter!.position);
        glide(voice.panner.pan, panOf(offset), context);
        setVolume(voice.volume!, volumeOf(offset, range));
        voice.playback!();
        voice.freeAt = context.currentTime + FADE_SECONDS;
      } else if (voice.volume) setVolume(voice.volume, 0);
    }
  };
};
