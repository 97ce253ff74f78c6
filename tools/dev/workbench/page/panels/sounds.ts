// The panels for sounds and songs. What plays is the same rendering that is plotted.

import { isSong, isSound, renderAudio, secondsOf } from '../../../../../engine/audio/offline.ts';
import type { Song, Sound } from '../../../../../engine/index.ts';
import { element } from '../../../../shared/dom.ts';
import { formatCount, formatNumber } from '../../../../shared/figures.ts';
import { box, drawWhenNeeded, fitCanvas, isOn, section, setOn, toggle } from '../controls.ts';
import type { Facts, Panel, Subject } from '../panel.ts';
import { type Analysis, analyse, drawSpectrum, drawWaveform } from '../plots.ts';
import { writeText } from '../sheet.ts';

const LONGEST_SECONDS = 300;
const PLOTS = { Waveform: drawWaveform, Spectrum: drawSpectrum };

const load = async ({ value }: Subject): Promise<{ buffer: AudioBuffer; analysis: Analysis; facts: Facts }> => {
  const seconds = secondsOf(value as Sound | Song);
  if (!(seconds > 0 && seconds <= LONGEST_SECONDS)) {
    throw new Error(`This lasts ${formatNumber(seconds)} s, and the workbench plays up to ${LONGEST_SECONDS} s.`);
  }
  const buffer = await renderAudio(value as Sound | Song);
  const analysis = analyse(buffer.getChannelData(0).slice(), buffer.sampleRate);
  const facts = {
    Length: `${formatNumber(seconds)} s`,
    Peak: analysis.peak.toFixed(2) + (analysis.peak > 1 ? ', which clips' : ''),
    Strongest: `${formatCount(Math.round(analysis.strongestHertz / 10) * 10)} Hz`,
  };
  return { buffer, analysis, facts };
};

const createView: Panel['createView'] = () => {
  const plots = Object.entries(PLOTS).map(([name, draw]) => ({ name, draw, canvas: element('canvas') }));
  const playhead = box('playhead');
  let loaded: Awaited<ReturnType<typeof load>>;
  let id = '';
  let device: AudioContext | undefined;
  let source: AudioBufferSourceNode | undefined;

  const stop = (): void => {
    if (source) source.onended = null;
    source?.stop();
    source = undefined;
    setOn(playing, false);
    for (const animation of playhead.getAnimations()) animation.cancel();
  };
  /** `from` runs from 0 to 1. */
  const start = (from = 0): void => {
    stop();
    const { buffer } = loaded;
    device ??= new AudioContext();
    device.resume();
    source = new AudioBufferSourceNode(device, { buffer, loop: isOn(looping) });
    source.connect(device.destination);
    source.onended = stop;
    source.start(0, from * buffer.duration);
    setOn(playing, true);
    const timing = { duration: buffer.duration * 1000, iterations: source.loop ? Infinity : 1 };
    playhead.animate({ left: ['0%', '100%'], opacity: [1, 1] }, timing).currentTime = from * timing.duration;
  };
  const playing = toggle('Play', false, () => (isOn(playing) ? start() : stop()), ' ');
  const looping = toggle('Loop', false, () => source && start(), 'l');
  const onChange = toggle('Play on change', true, () => {});
  const redraw = drawWhenNeeded(plots[0].canvas, () => {
    for (const { canvas, draw } of plots) draw(fitCanvas(canvas), loaded.analysis);
  });
  const figures = plots.map(({ name, canvas }) => {
    canvas.onclick = event => start(event.offsetX / canvas.clientWidth);
    return element('figure', {}, element('figcaption', {}, name), canvas);
  });

  return {
    stage: box('fill figures sounds', ...figures, box('track', playhead)),
    controls: box('column', section('Playback', box('row', playing, looping, onChange))),
    hide: stop,
    show: async subject => {
      const before = id === subject.item.id ? loaded.analysis.samples : undefined;
      loaded = await load(subject);
      id = subject.item.id;
      const { samples } = loaded.analysis;
      const isSame = before?.length === samples.length && before.every((old, at) => Math.abs(old - samples[at]) < 1e-4);
      if (!isSame) (before && isOn(onChange) && navigator.userActivation?.hasBeenActive ? start : stop)();
      redraw();
      return loaded.facts;
    },
  };
};

const drawSheet: Panel['drawSheet'] = async (subject, _request, context) => {
  const { analysis, facts } = await load(subject);
  const { width, height } = context.canvas;
  Object.entries(PLOTS).forEach(([name, draw], index) => {
    const canvas = element('canvas', { width, height: height / 2 - 1 });
    const top = index * Math.ceil(height / 2);
    draw(canvas.getContext('2d')!, analysis);
    context.drawImage(canvas, 0, top);
    writeText(context, name.toLowerCase(), 0, top, width);
  });
  return facts;
};

export const sounds: Panel = { title: 'Sounds', recognises: isSound, types: ['Sound'], createView, drawSheet };

export const songs: Panel = { title: 'Songs', recognises: isSong, types: ['Song'], createView, drawSheet };
