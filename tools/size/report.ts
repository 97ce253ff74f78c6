// The report as one HTML file that loads nothing. The sizes travel as JSON, and page/ draws them as text nodes.

import { pageModule } from '../shared/inject.ts';
import { STYLE } from './style.ts';
import type { Sizes } from './types.ts';

const TITLE = '<link rel="icon" href="data:,">\n<title>pinch3d size</title>';

export const isReport = (content: Buffer): boolean => content.subarray(0, 1000).includes(TITLE);

export const renderReport = async (sizes: Sizes): Promise<string> => {
  const data = JSON.stringify(sizes, (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value));
  const viewer = await pageModule(new URL('page/viewer', import.meta.url));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
${TITLE}
<style>${STYLE}</style>
<body>
<script type="application/json" id="sizes">${data.replaceAll('<', '\\u003c')}</script>
<script>${viewer}.showReport(JSON.parse(document.getElementById('sizes').textContent))</script>
`;
};
