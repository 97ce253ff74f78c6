// Choices that change a script's bytes but never its behaviour. `tune` searches them.
// Prepare a project once with `prepareProject`, then call `emitScript` for each setting.

export { emitScript } from './emit.ts';
export { prepareProject } from './project.ts';
export { defaultKnobs, KNOBS, type Knobs } from './settings.ts';
