// What `pinch3d dev` adds to the game's page, ahead of the game's own scripts: the overlay, its keys and its buttons.
// It hears each event first, and keeps from the game only those that it uses.

import { toArray, type Vec } from '../../../engine/math/vec.ts';
import { real } from '../../browser/page/patch.ts';
import { element, factRows } from '../../shared/dom.ts';
import { watchColliders } from './colliders.ts';
import { showErrors } from './errors.ts';
import { createFreeCamera } from './free-camera.ts';
import { installHooks, remember } from './hooks.ts';
import { host, say, show } from './layer.ts';
import { watchLoop } from './loop.ts';
import { drawGraph, graph, loopFacts } from './meter.ts';
import { keepPlace } from './place.ts';
import { installRecorder } from './recorder.ts';

interface Tool {
  label: string;
  /** A key's code. Digits work only while the overlay is open, since games use them too. */
  code: string;
  isOn?: () => boolean;
  use: () => void;
  /** It would make a recording differ from its replay. */
  altersRun?: boolean;
}

const HEARD = [
  ...['keydown', 'keyup', 'click', 'wheel', 'blur', 'touchstart', 'touchend'],
  ...['mousedown', 'mousemove', 'pointerdown', 'pointermove'],
];
const REFRESH_MS = 200;

const formatPlace = (point: Vec): string =>
  toArray(point)
    .map(part => part.toFixed(1).replace(/^-(?=0.0)/, ''))
    .join(', ');

export const install = (): void => {
  showErrors();
  installHooks();
  // The recorder's listeners silence all that come after them.
  for (const type of HEARD) addEventListener(type, event => event.isTrusted && hear(event), true);
  const recorder = installRecorder();
  const loop = watchLoop();
  const physics = watchColliders(loop);
  const camera = createFreeCamera();
  const place = keepPlace(loop, !recorder.isRecording());
  camera.isOn &&= !recorder.isRecording();

  const flag = (target: { isOn: boolean }) => ({ isOn: () => target.isOn, use: () => (target.isOn = !target.isOn) });
  const stepOnce = (): void => {
    loop.isPaused = true;
    loop.owed++;
  };
  const pause = { isOn: () => loop.isPaused, use: () => (loop.isPaused = !loop.isPaused) };
  const hasHeadset = new URLSearchParams(location.search).has('headset');
  const record = hasHeadset
    ? () => say('A recording cannot hold what you do in the emulated headset.', 5)
    : recorder.toggle;
  const tools: Tool[] = [
    { label: 'Free camera', code: 'Digit1', ...flag(camera), altersRun: true },
    { label: 'Colliders and contacts', code: 'Digit2', ...flag(physics) },
    { label: 'Pause', code: 'Digit3', ...pause, altersRun: true },
    { label: 'Step one tick', code: 'Digit4', use: stepOnce, altersRun: true },
    { label: 'Keep place on reload', code: 'Digit5', ...flag(place) },
    { label: 'Record input', code: 'F8', isOn: recorder.isRecording, use: record },
  ];
  const buttons = tools.map(({ label, code }) =>
    element('button', { tabIndex: -1, name: code }, label, element('kbd', {}, code.replace('Digit', ''))),
  );
  const facts = element('dl');
  const hint = element('small', {}, 'WASD, Q and E fly. Drag looks. Shift and the wheel change speed.');
  const link = element('a', { href: '/__workbench/', target: 'workbench' }, 'Open the workbench');
  const others = [
    element(
      'a',
      { href: hasHeadset ? location.pathname : '?headset' },
      hasHeadset ? 'Remove the headset' : 'Emulate a headset',
    ),
    element('a', { href: '/__workbench/players', target: 'players' }, 'Open two players'),
  ];
  const panel = element('section', {}, graph, facts, ...buttons, link, ...others, hint);
  const before = remember('overlay', (): boolean[] => [!panel.hidden, physics.isOn]);
  panel.hidden = !before?.[0];
  physics.isOn = !!before?.[1];

  let refreshed = 0;
  const refresh = (): void => {
    refreshed = real.now();
    const player = place.player();
    const rows = loopFacts(loop);
    if (player) rows.Player = formatPlace(player);
    if (camera.pose) rows.Camera = formatPlace(camera.pose.position);
    if (physics.isOn) Object.assign(rows, { Colliders: `${physics.colliders}`, Contacts: `${physics.contacts}` });
    facts.replaceChildren(...factRows(rows));
    drawGraph(loop.frames);
    hint.hidden = !camera.isOn;
    tools.forEach(({ isOn, altersRun }, index) => {
      buttons[index].ariaPressed = isOn ? String(isOn()) : null;
      buttons[index].disabled = !!altersRun && recorder.isRecording();
    });
    if (!panel.isConnected && !panel.hidden) show(panel);
  };
  loop.afterFrame.push(() => !panel.hidden && real.now() - refreshed > REFRESH_MS && refresh());

  /** Returns false for a key that is not the overlay's. */
  const press = (code: string | undefined, isRepeat = false): boolean => {
    const tool = tools.find(each => each.code === code && (code === 'F8' || !panel.hidden));
    if (!tool && code !== 'F2') return false;
    if (isRepeat && tool?.use !== stepOnce) return true;
    if (!tool) panel.hidden = !panel.hidden;
    else if (!(tool.altersRun && recorder.isRecording())) tool.use();
    // A recorded game must lose the pointer only in ways that are written down.
    if ((tool ? camera.isOn : !panel.hidden) && !recorder.isRecording()) document.exitPointerLock?.();
    refresh();
    return true;
  };
  const hear = (event: Event): void => {
    const isOnOverlay = event.target === host && !event.type.startsWith('key');
    const isOurKey = event instanceof KeyboardEvent && event.type === 'keydown' && press(event.code, event.repeat);
    if (isOnOverlay && event.type === 'click') press((event.composedPath()[0] as Element).closest('button')?.name);
    // A button that took the focus would take the game's Space and Enter.
    const wouldFocus = event.type === 'mousedown' && event.composedPath().includes(panel);
    if (isOurKey || wouldFocus) event.preventDefault();
    if (isOnOverlay || isOurKey || camera.hear(event)) event.stopImmediatePropagation();
  };
};
