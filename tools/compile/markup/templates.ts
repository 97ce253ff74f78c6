// Minifies every `glsl`, `svg`, `css` and `html` template of a bundle, and removes the tags that only join.
// It needs the whole program at once, because shader pieces share names.

import MagicString, { type SourceMap } from 'magic-string';
import { traceFlow } from '../glsl/flow.ts';
import { minifyShaders } from '../glsl/minify.ts';
import { findInspected, WEBGL_TEXT_METHODS } from '../glsl/reach.ts';
import { parseBundle } from './bundle.ts';
import { minifyCssDraft } from './css.ts';
import { minifyHtmlDraft } from './html.ts';
import { minifySvgDraft } from './svg.ts';
import { applyTemplate, findTemplates, HOLE } from './template.ts';

const MINIFIERS = { svg: minifySvgDraft, css: minifyCssDraft, html: minifyHtmlDraft };

const editTemplates = (edited: MagicString): void => {
  const bundle = parseBundle(edited.original);
  const found = findTemplates(bundle);
  if (!found.length) return;
  const flow = traceFlow(bundle, WEBGL_TEXT_METHODS);
  const inspected = findInspected(flow, found);
  const templates = found.filter(template => !inspected.has(template));
  for (const template of templates) {
    if (template.language === 'glsl') continue;
    MINIFIERS[template.language](template);
    // A hole in a comment is still evaluated, so such a template stays whole.
    if ([...template.holes.keys()].some(index => template.output[index] !== HOLE))
      template.output = template.text.split('');
  }
  const shaders = templates.filter(template => template.language === 'glsl');
  if (shaders.length) {
    for (const { node, name } of minifyShaders(bundle, flow, shaders)) edited.update(node.start, node.end, `"${name}"`);
  }
  for (const template of found) applyTemplate(template, edited);
};

export const minifyTemplates = (code: string): { code: string; map: SourceMap } => {
  const edited = new MagicString(code);
  if (/(glsl|svg|css|html)(\$\d+)?\s*(\*\/[\w\s.]*)?`/i.test(code)) editTemplates(edited);
  return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary', source: 'bundle.js' }) };
};
