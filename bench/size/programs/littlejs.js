// The objects, particles and sound of LittleJS.
import { EngineObject, ParticleEmitter, Sound, vec2 } from 'littlejsengine';

globalThis.program = [EngineObject, ParticleEmitter, Sound, vec2];
