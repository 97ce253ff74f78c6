// Functions of the browser that write into their arguments, keep them, or call back.

import type { Feature } from '../feature.ts';

export const host: Record<string, Feature> = {
  'host writes': {
    setup: ['const report = { filled: 0 }, samples = [0, 0];'],
    reads: ['report.filled', 'samples[0]', 'samples.join()', 'host.width', 'host.same(report).filled'],
    changes: [
      'host.write(<report|samples>)',
      'host.write(host)',
      'host.same(report).filled++',
      '[report].forEach(host.write)',
    ],
    copies: ['[...samples]'],
  },
  'host keeps': {
    setup: ['const lent = { amount: 1 };', 'host.keep(<kept>);'],
    words: { kept: ['lent', 'lent', '() => lent.amount++', '() => <result>'] },
    reads: ['lent.amount', 'host.poke()'],
    changes: ['host.poke()', 'lent.amount++'],
  },
  'host calls back': {
    setup: ['const listener = { heard: 0, handleEvent(event) { this.heard += event.movementX; <effect>; } };'],
    reads: [
      'listener.heard',
      'host.call(() => <result>)',
      'host.call((first, second) => second, 1, <number>)',
      'host.call(given => given.size++, state)',
    ],
    changes: [
      "addEventListener('move', listener)",
      "addEventListener('move', ({ movementX }) => <cell> += movementX)",
      'host.call(() => <effect>)',
    ],
  },
  'WebGL read-back': {
    setup: ["const gl = document.getContext('webgl2'), pixel = new Uint8Array(4);"],
    reads: ['pixel[0]', 'pixel[0]', 'pixel.join()', 'gl.getError()', 'gl.TRIANGLES'],
    changes: [
      'gl.readPixels(0, 0, 1, 1, 6408, 5121, pixel)',
      'gl.getBufferSubData(34962, 0, pixel.subarray(0, 2))',
      'gl.uniform4fv(null, pixel)',
      'gl.clear(<number>)',
      'gl.clear({ valueOf: () => <result> } | 0)',
      'pixel[0]++',
    ],
    copies: ['pixel.slice()'],
  },
};
