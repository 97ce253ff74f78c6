// Vite knows only the short doctype, and puts added tags before any other, which would bring on quirks mode.

import type { Plugin } from 'vite';
import { doctypeOf } from '../compile/elements.ts';
import { readText } from '../shared/text.ts';

export const doctypePlugin: Plugin = {
  name: 'pinch3d:doctype',
  transformIndexHtml: {
    order: 'post',
    handler: (html, { filename }) => (doctypeOf(html) ? html : doctypeOf(readText(filename)) + html),
  },
};
