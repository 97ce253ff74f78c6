// Sound, input, and what surrounds the play.

import type { Priced } from './priced.ts';

export const DEVICES: Record<string, Priced> = {
  sound: {
    once: `let speaker = createSpeaker();
      const chime = sound(0.6, struck(0.3), tone('triangle', [500, 1000, 1000]));`,
    tick: 'if (picked) play(speaker, chime, 1 + field.streak / 8);',
  },
  'richer sounds': {
    on: 'sound',
    once: `const caw = sound(0.5, [0, 0.4, 0.3], filter('bandpass', [900, 400], 3, noise),
      formants([[750, 500], [1200, 900]], vibrato(30, [90], tone('sawtooth', [500, 400]))));`,
    tick: 'if (input.pressed.KeyC) play(speaker, caw);',
  },
  songs: {
    on: 'sound',
    once: `const music = loopSong(speaker, song(0.2, track(chime, 'E5 . C5 A4 F5 - - A4+C5'), track(chime, 'A2 . . .')));`,
    tick: 'music();',
  },
  'song sections': {
    on: 'songs',
    once: `const drums = loopSong(speaker, song(0.2, track(chime, 'A2 . . .', '. 0 5 7', 1)), () => field.streak);`,
    tick: 'drums();',
  },
  'reverb and mute': { on: 'sound', once: 'speaker = reverb(muteOnKey(speaker));' },
  'sound in space': {
    on: 'sound',
    once: `const listen = createSoundscape(speaker, 40, 6);
      const emitters = [{ position: cart.position, start: (voice: typeof speaker) => loopSound(voice, chime, 2, 5) }];`,
    tick: 'listen(hero, emitters);',
  },
  'steps and engines': {
    on: 'sound',
    once: 'const footsteps = createFootsteps(speaker, [chime]), rev = createEngineNote(speaker);',
    tick: 'footsteps(length(wish) * TICK, 0); rev(length(wish) / 9);',
  },
  zzfx: {
    on: 'sound',
    once: 'const coin = zzfx([, , 1675, , 0.06, 0.24, 1, 1.82, , , 837, 0.06]);',
    tick: 'if (input.pressed.KeyC) play(speaker, coin);',
  },

  mouse: { devices: 'mouseLook(canvas), mouseButtons()', tick: 'hero.position.x += input.lookYaw + input.lookPitch;' },
  gamepad: { devices: 'gamepad()', tick: 'hero.position.x += input.lookYaw + input.lookPitch;' },
  touch: { devices: 'touch()', tick: 'hero.position.x += input.lookYaw + input.lookPitch;' },
  headset: { features: 'headset()' },
  'headset input': {
    on: 'headset',
    devices: 'headsetInput()',
    tick: 'for (const { grip, ray, stick } of input.hands ?? []) cart.position = add(add(grip.position, stick), ray.orientation);',
  },
  'headset followers': {
    on: 'headset input',
    nodes: "{ geometry: crowGeometry, position: vec(0, 0, 0), follows: 'rightGrip' }",
  },
  'headset rumble': { on: 'headset input', tick: "if (picked) rumble(0.1, 1, 'right');" },
  'world poses': {
    on: 'headset input',
    tick: 'if (input.head) { const { position, orientation } = worldPose(hero, input.head); cart.position = add(position, orientation); }',
  },
  'headset walking': {
    on: 'world poses',
    once: `const world = createWorld(); addCollider(world, land.geometry);
      const walker = createWalker(hero.position); let rig = { position: hero.position, yaw: 0 };`,
    tick: 'rig = stepRig(rig, walker, world, input); hero.position = rig.position;',
  },
  teleporting: {
    on: 'headset walking',
    once: 'const teleport: Parameters<typeof stepTeleport>[0] = { arc: [] };',
    tick: 'stepTeleport(teleport, walker, world, input.hands?.[0]?.ray, input.held.leftSelect);',
    nodes: '...teleport.arc.map(position => ({ geometry: pumpkinGeometry, position }))',
  },
  grabbing: {
    on: 'rigid bodies',
    once: 'const grab = {};',
    tick: 'stepGrab(grab, hero, input.held.Space, [crate, marble]);',
  },
  'headset panel': {
    on: 'headset input',
    once: `const showClock = createLabel(css\`inset: 1em;\`), panelDevices: Parameters<typeof readInput>[0] = [];`,
    features: 'headsetPanel(panelDevices)',
    tick: `for (const device of panelDevices) device(input); showClock('' + field.score);`,
  },
  'headset menus': {
    on: 'headset panel',
    tick: `if (stepMenu(input)) field.seconds = 0; else if (input.pressed.KeyP) openMenu('Paused', '', [menuButton('Resume')]);`,
  },
  hud: {
    once: `const showClock = createLabel(css\`inset: 1em 1em auto auto;\`);
      const showLosses = createMeter(css\`inset: auto 1em 1em; width: 9em; height: 1em; color: red;\`);`,
    tick: 'showClock(formatTime(field.seconds)); showLosses(field.lost / 12);',
  },
  'text field': {
    once: 'const nameField = createTextField(css`inset: 1em;`);',
    tick: 'field.lost = nameField.value.length;',
  },
  'clear view': { once: 'const view = clearView();', features: 'view', tick: 'view.subject = hero.position;' },
  shake: { once: 'const shake = cameraShake();', features: 'shake', tick: 'if (picked) shake.strength = 0.03;' },
  'hit stop': {
    on: 'shake',
    once: 'const hitStop = createHitStop();',
    tick: 'if (hitStop.passes(input) && picked) hitStop.ticks = 4;',
  },
  'stroke font': {
    on: 'hud',
    once: `const showScore = createLabel(css\`inset: 1em;\`, strokeFont);`,
    tick: 'showScore(formatTime(field.score));',
  },
  'solid text': {
    on: 'stroke font',
    once: `const sign = { geometry: bake(textShape('Farm')), position: vec(0, 3, 0) };`,
    nodes: 'sign',
  },
  states: {
    once: `let state: ReturnType<typeof nextState> = 'title';`,
    tick: `state = nextState(state, input); if (field.lost > 11) state = 'end'; if (state !== 'play') field.seconds = 0;`,
  },
  menus: {
    once: `const pause = () => openMenu('Paused', '', [menuButton('Resume'), menuButton('Restart', () => (field.score = 0))]);`,
    tick: 'if (stepMenu(input)) field.seconds = 0; else if (input.pressed.KeyP) pause();',
  },
  options: {
    on: 'menus',
    once: `const settings: Parameters<typeof readInput>[0] = [];
      const options = [...soundOptions('harvest', settings, createFader(createSpeaker())), ...lookOptions('harvest', settings)];`,
    tick: `for (const device of settings) device(input); if (input.pressed.KeyO) openMenu('Options', '', options);`,
  },
  'front end': {
    on: 'menus',
    once: `const best = createBest('harvest:best');
      startGame({ devices: [], options: [], words: state => [state, '' + best(), 'Play'], restart: () => best(field.score),
        play: () => (field.lost > 11 ? 'lost' : undefined), step: () => {}, draw: () => {} });`,
  },
  prompts: {
    once: 'const say = watchDevice(), prompt = createPrompts();',
    tick: `document.title = prompt([[say('Space', 'A', 'Tap'), !!picked, input.pressed.Space]]);`,
  },
  saves: { once: `field.score = load('harvest:score', 0);`, tick: `if (picked) save('harvest:score', field.score);` },
  room: {
    once: `const room = joinRoom('harvest');`,
    tick: `stepRoom(room); if (picked) send(room, 'picked', 1); field.lost = room.peers.size;`,
  },
  messages: { on: 'room', tick: `for (const { data } of receive(room, 'picked', 0)) field.score += data;` },
  'send rate': { on: 'room', tick: `if (isSendTick(room)) send(room, 'score', field.score);` },
  'remote players': {
    on: 'messages',
    once: 'const players = createPlayers(0);',
    nodes: '...stepPlayers(players, room, hero, 0).map(other => Object.assign(other, { geometry: hero.geometry }))',
  },
  host: {
    on: 'messages',
    once: 'const shared = createShared({ score: 0 }, { score: 0 });',
    tick: 'stepShared(shared, room); if (shared.isHost) shared.state.score = field.score; else field.score = shared.state.score;',
  },
};
